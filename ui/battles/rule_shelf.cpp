#include "ui/battles/rule_shelf.h"

#include "core/match.h"
#include "ui/art/card_row_art.h"
#include "ui/art/drawing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list_model.h"
#include "ui/words/names.h"
#include "ui/words/rules/statement.h"

#include <QStyledItemDelegate>

namespace galloper {

struct RuleTile {
    RuleSet rules;
    std::vector<CountedFace> cards;
    QString about;
};

class RuleShelfModel : public ListModel<RuleTile> {
public:
    using ListModel::ListModel;

    void present(const std::vector<RuleSet>& sets) {
        std::vector<RuleTile> tiles;
        tiles.reserve(sets.size());
        for (const RuleSet& rules : sets)
            tiles.push_back({rules, pictureOf(rules), aboutOf(rules)});
        resetRows(std::move(tiles));
    }

protected:
    QVariant datum(const RuleTile& tile, int role) const override {
        if (role == Qt::ToolTipRole)
            return plainTip(tile.about + u'\n' + ruleText(tile.rules.designer));
        return role == Qt::DisplayRole ? ruleText(tile.rules.name) : QVariant();
    }
};

namespace {

class TileRow : public QStyledItemDelegate {
public:
    TileRow(const RuleShelfModel& sets, QObject* parent) : QStyledItemDelegate(parent), sets_(sets) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {200, 104}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const RuleTile& tile = sets_.rows()[index.row()];
        const QRectF box = option.rect.adjusted(0, 0, -2, -6);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        fillRounded(*painter, box, 8,
                    option.state & (QStyle::State_MouseOver | QStyle::State_Selected) ? theme::raised
                                                                                      : theme::row);
        if (option.state & QStyle::State_Selected)
            outlineRounded(*painter, box, 8,
                           QPen(theme::accent, option.state & QStyle::State_HasFocus ? 3.5 : 2.5));
        const qreal cardsWidth = std::min(150.0, 28.0 * count(tile.cards));
        drawLine(*painter, {box.x() + 12, box.y() + 8, box.width() - cardsWidth - 30, 34},
                 index.data().toString(), {theme::serif(17), theme::text, Qt::AlignLeft, 13});
        drawCardRow(*painter, {box.right() - cardsWidth - 10, box.y() + 8, cardsWidth, 34}, tile.cards);
        drawWrapped(*painter, box.adjusted(12, 46, -10, -3), tile.about,
                    {theme::sans(12), theme::quiet, Qt::AlignTop, 10});
    }

private:
    const RuleShelfModel& sets_;
};

} // namespace

RuleShelf::RuleShelf() : sets_(new RuleShelfModel(this)) {
    setModel(sets_);
    setItemDelegate(new TileRow(*sets_, this));
    setAccessibleName(tr("Rule set"));
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void RuleShelf::offer(const std::vector<RuleSet>& sets) {
    if (std::ranges::equal(sets, sets_->rows(), {}, {}, &RuleTile::rules))
        return;
    const auto before = currentIndex().isValid() ? std::ranges::find(sets, chosen()) : sets.end();
    sets_->present(sets);
    setCurrentIndex(sets_->index(before == sets.end() ? 0 : static_cast<int>(before - sets.begin())));
}

void RuleShelf::choose(const RuleSet& rules) {
    std::vector<RuleSet> sets;
    std::ranges::transform(sets_->rows(), std::back_inserter(sets), &RuleTile::rules);
    if (std::ranges::count(sets, rules) == 0) {
        sets.insert(sets.begin(), rules);
        sets_->present(sets);
    }
    setCurrentIndex(sets_->index(static_cast<int>(std::ranges::find(sets, rules) - sets.begin())));
}

void RuleShelf::find(const QString& words) {
    for (int row = 0; row < sets_->rowCount(); ++row)
        setRowHidden(row, !isFoundBy(sets_->rows()[row].rules, words));
    for (int row = 0; row < sets_->rowCount() && isRowHidden(currentIndex().row()); ++row)
        if (!isRowHidden(row))
            setCurrentIndex(sets_->index(row));
    scrollTo(currentIndex());
}

const RuleSet& RuleShelf::chosen() const {
    return sets_->rows()[std::max(0, currentIndex().row())].rules;
}

void RuleShelf::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid())
        emit changed();
}

} // namespace galloper
