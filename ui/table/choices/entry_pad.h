#pragma once

#include "core/battle/questions/ask.h"
#include "ui/widgets/controls.h"

class QCheckBox;
class QGridLayout;

namespace galloper {

class Session;

/// Where a player enters the card or die that came up on the real table.
class EntryPad : public QWidget {
    Q_OBJECT

public:
    explicit EntryPad(Session& session);
    /// Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

signals:
    void news(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void offerCards(const AskCard& ask);
    void offerPack();
    void offerFaces(const AskDie& ask);
    bool takeCardKey(const AskCard& ask, int key);
    bool takeDieKey(const AskDie& ask, int key);
    void enterTyped();

    Session& session_;
    QLabel* prompt_;
    QGridLayout* keys_;
    QLineEdit* typed_;
    QCheckBox* turnsNext_;
    std::optional<SideId> keyedSide_;
    QString keyedDigits_;
};

} // namespace galloper
