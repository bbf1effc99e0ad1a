#pragma once

#include "ui/prompts/real_table.h"
#include "ui/widgets/controls.h"

class QCheckBox;
class QGridLayout;

namespace galloper {

class CardButton;
class Viewer;

/// Where a player enters the card or die that came up on the real table.
class EntryPad : public QWidget {
    Q_OBJECT

public:
    explicit EntryPad(Viewer& viewer);
    /// Returns whether the key meant anything.
    bool takeKey(const QKeyEvent& key);

signals:
    void news(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void addCard(CardButton* button, const RealCard& card, int row, int column);
    void offerCards(const std::vector<RealCard>& cards);
    void offerPack(const std::vector<RealCard>& cards);
    void offerFaces(const RealEntry& entry);
    void enterTyped();

    Viewer& viewer_;
    QLabel* prompt_;
    QGridLayout* keys_;
    QLineEdit* typed_;
    QCheckBox* turnsNext_;
    KeyedEntry keyed_;
};

} // namespace galloper
