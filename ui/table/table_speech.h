#pragma once

#include "core/battle/game/view.h"

#include <QObject>
#include <QStringList>

class QWidget;

namespace galloper {

class Session;

/// Tells a screen reader what is new on the table, so that each card, warning and order is heard once.
class TableSpeech : public QObject {
    Q_OBJECT
public:
    TableSpeech(Session& session, QWidget* table);

    /// Says whatever has not been said yet.
    void catchUp(const Events& fresh = {});
    void sayItAll();

private:
    QStringList goParts() const;
    QStringList standingParts() const;

    Session& session_;
    QWidget* table_;
    Spot spot_;
    QStringList said_;
};

} // namespace galloper
