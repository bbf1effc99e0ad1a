#pragma once

#include "core/battle/state/battle.h"
#include "ui/widgets/controls.h"
#include "ui/workshop/draft.h"

class QGridLayout;
class QMimeData;

namespace galloper {

class Viewer;

/// The cards of a draft, and the palette from which more are dragged in.
class PileEditor : public QWidget {
    Q_OBJECT

public:
    PileEditor(RuleDraft& draft, const Viewer& viewer);
    static QMimeData* mimeForPaletteCard(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* buildPalette();
    QWidget* tileFor(int line);
    void showPile(const RuleSet& rules);
    void addFromPalette(int index);
    void writeCard(std::optional<int> line);
    void setLit(bool lit);

    RuleDraft& draft_;
    const Viewer& viewer_;

    QLabel* size_;
    QWidget* pile_ = nullptr;
    QGridLayout* tiles_;
    std::optional<std::vector<CardRule>>
        shown_; ///< With no copies, which change without the tiles being rebuilt.
    bool lit_ = false;
};

} // namespace galloper
