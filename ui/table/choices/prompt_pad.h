#pragma once

#include "core/friction/chance_deck.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace galloper {

class Session;

/// Asks whether a blundering command is in range, or which real chance card came up.
class PromptPad : public QWidget {
    Q_OBJECT
public:
    explicit PromptPad(Session& session);
    /// Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

private:
    void refresh();

    Session& session_;
    QLabel* prompt_;
    QVBoxLayout* answers_;
};

/// The chance deck's cards by name, the blank last.
QStringList chanceCardNames(const ChanceDeck& deck);

} // namespace galloper
