#pragma once

#include "ui/workshop/rule_bound.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace galloper {

// A list of the rules that is edited where it stands: a row for each item, with a button to add another.

/// A grid that is built afresh only when its shape changes, so that a control keeps the focus while it is
/// used.
QWidget* newTable(RuleDraft& draft, const std::function<QStringList(const RuleSet&)>& shapeOf,
                  const std::function<void(const RuleSet&, QGridLayout&, QVBoxLayout&)>& fill);

template <class Item>
struct ListColumn {
    QString heading;
    std::function<QWidget*(const RuleLens<Item>&)> cell;
    int share = 0; ///< Of the room that is left over.
};

template <class Item>
ListColumn<Item> textColumn(const RuleBound& bound, const QString& heading, std::string Item::* field,
                            int share = 1) {
    return {heading, [=](const RuleLens<Item>& item) { return bound.text(heading, partOf(item, field)); },
            share};
}

template <class Item>
ListColumn<Item> numberColumn(const RuleBound& bound, const QString& heading, int Item::* field, int least,
                              int most) {
    return {heading, [=](const RuleLens<Item>& item) {
                return bound.number(heading.simplified(), least, most, partOf(item, field));
            }};
}

template <class Item, class Enum>
ListColumn<Item> choiceColumn(const RuleBound& bound, const QString& heading, Enum Item::* field,
                              const QStringList& options) {
    return {heading, [=](const RuleLens<Item>& item) {
                return bound.choice(heading, options, asIndex(partOf(item, field)));
            }};
}

template <class Item>
ListColumn<Item> checkColumn(const RuleBound& bound, const QString& heading, bool Item::* field) {
    return {heading, [=](const RuleLens<Item>& item) {
                QCheckBox* box = bound.check({}, partOf(item, field));
                box->setAccessibleName(heading.simplified());
                return box;
            }};
}

template <class Item>
struct ListTable {
    RuleLens<std::vector<Item>> list;
    std::function<std::vector<ListColumn<Item>>(const RuleSet&)> columns;
    QString addText;
    std::function<void(std::vector<Item>&)> add;
};

template <class Item>
auto always(std::vector<ListColumn<Item>> columns) {
    return [all = std::move(columns)](const RuleSet&) { return all; };
}

template <class Item>
QPushButton* newRemover(const RuleBound& bound, const RuleLens<std::vector<Item>>& list, int index) {
    return bound.button("×", Role::Tiny, [list, index](RuleSet& rules) {
        std::vector<Item> kept = list.get(rules);
        kept.erase(kept.begin() + index);
        list.set(rules, std::move(kept));
    });
}

template <class Item>
QWidget* newList(const RuleBound& bound, const ListTable<Item>& table) {
    const auto shape = [table](const RuleSet& rules) {
        QStringList parts{QString::number(table.list.get(rules).size())};
        for (const ListColumn<Item>& column : table.columns(rules))
            parts << column.heading;
        return parts;
    };
    return newTable(
        bound.draft(), shape, [bound, table](const RuleSet& rules, QGridLayout& grid, QVBoxLayout& below) {
            const int items = static_cast<int>(table.list.get(rules).size());
            const std::vector<ListColumn<Item>> columns = table.columns(rules);
            const int across = static_cast<int>(columns.size());
            for (int place = 0; place < across && items > 0; ++place) {
                QLabel* heading = newLabel(columns[place].heading, Role::Caption);
                // One that is wider than its column would run into the next.
                heading->setContentsMargins(0, 0, 8, 0);
                grid.addWidget(heading, 0, place, Qt::AlignBottom);
                grid.setColumnStretch(place, columns[place].share);
            }
            // Row by row, which is the way that Tab goes.
            for (int index = 0; index < items; ++index) {
                for (int place = 0; place < across; ++place)
                    grid.addWidget(columns[place].cell(itemOf(table.list, index)), index + 1, place);
                grid.addWidget(newRemover(bound, table.list, index), index + 1, across);
            }
            const auto add = [table](RuleSet& edited) {
                std::vector<Item> longer = table.list.get(edited);
                table.add(longer);
                table.list.set(edited, std::move(longer));
            };
            below.addLayout(rowOf({bound.button(table.addText, Role::Link, add), stretch}));
        });
}

} // namespace galloper
