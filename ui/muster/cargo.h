#pragma once

#include "core/forces/forces.h"

#include <QMimeData>

class QWidget;
class QPixmap;
class QPoint;

namespace galloper {

/// What is being dragged on the Muster page. Its ids mean nothing outside this window, so it never leaves it.
class Cargo : public QMimeData {
public:
    using Load = std::variant<General, std::vector<UnitId>>;
    explicit Cargo(Load load) : load_(std::move(load)) { setData("application/x-galloper-muster", {}); }

    template <class Kind>
    static const Kind* in(const QMimeData* mime) {
        const auto* cargo = dynamic_cast<const Cargo*>(mime);
        return cargo ? std::get_if<Kind>(&cargo->load_) : nullptr;
    }

    /// Drags until the drop, with every place that would take the load lit up.
    static void drag(QWidget* from, const Load& load, const QPixmap& picture, QPoint grip);

private:
    Load load_;
};

/// A widget on which cargo can be dropped.
class Berth {
public:
    virtual ~Berth() = default;
    /// Tells it what is in the air, or that nothing is.
    virtual void invite(const Cargo::Load* load) = 0;
};

/// Scrolls the page when a drag nears its edge.
void scrollToward(QWidget* widget, QPoint place);

} // namespace galloper
