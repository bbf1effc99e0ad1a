#pragma once

#include <QAbstractButton>
#include <QHash>
#include <QWidget>

namespace galloper {

class Viewer;

/// A button for each answer and offer that has no place of its own. The one that Space gives is lit.
class ChoiceBar : public QWidget {
    Q_OBJECT
public:
    explicit ChoiceBar(Viewer& viewer);

    /// Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

private:
    void refresh();

    Viewer& viewer_;
    QHash<QString, QAbstractButton*> buttons_; ///< By their keys.
};

} // namespace galloper
