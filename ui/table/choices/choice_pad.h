#pragma once

#include "core/battle/game/view.h"
#include "ui/widgets/controls.h"

#include <set>

namespace galloper {

class Fan;
class Session;

/// Where a player chooses among cards: a draw, a hand, or those that a token could pull.
class ChoicePad : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePad(Session& session);
    /// Shows a hand that is still face down. Returns false if there is none.
    bool reveal();
    /// The digits pick cards from the left. Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

private:
    void refresh();
    void offerHand(const View& view);
    void offerActions(const Question& question);
    void offerTokens(const Question& question);
    void pick(int place);
    std::vector<Card> selection() const;

    Session& session_;
    QLabel* prompt_;
    Fan* fan_;
    QHBoxLayout* buttons_;
    std::vector<std::optional<Card>> offered_;
    std::set<int> selected_;
};

} // namespace galloper
