#pragma once

#include "core/battle/questions/question.h"

#include <QWidget>

namespace galloper {

class Session;

/// A button for each answer and offer that has no place of its own. The one that Space gives is lit.
class ChoiceBar : public QWidget {
    Q_OBJECT
public:
    explicit ChoiceBar(Session& session);

    /// Offers only what these dice can be played as together. With none, it offers everything again.
    void narrowTo(std::vector<int> pips);
    /// Plays the dice that have been picked up. Returns false if there are none.
    bool playPicked();
    /// The digits press the buttons from the left. Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

private:
    void refresh();

    Session& session_;
    std::vector<int> picked_;
};

} // namespace galloper
