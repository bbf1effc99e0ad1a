#pragma once

#include "core/bench/studies.h"

#include <QStringList>

namespace galloper {

enum class Figure {
    Cards,
    RedActivations,
    BlackActivations,
    Lead,
    LongestRun,
    BiggestRun,
    RedWait,
    BlackWait
};
inline constexpr std::array allFigures{Figure::Cards,   Figure::RedActivations, Figure::BlackActivations,
                                       Figure::Lead,    Figure::LongestRun,     Figure::BiggestRun,
                                       Figure::RedWait, Figure::BlackWait};

const Distribution& figureOf(const Odds& odds, Figure figure);
/// With no forces, the sides go by their colours.
QString figureName(Figure figure, const Forces& forces = {});
/// What it is counted in.
QString figureUnit(Figure figure, const Forces& forces = {});
/// "Red's activations", or "Activations: Zulus".
QString activationsName(const Forces& forces, SideId side);
QString figureSentence(const RuleSet& rules, const Forces& forces, const Odds& odds, Figure figure);
/// "24.0", or "24.0 ± 0.1" for an estimate.
QString meanText(const Odds& odds, const Distribution& figure);
/// Whether it is exact, and if not why not.
QString methodText(const Odds& odds);
/// The usual choices that the odds assume. Empty if the rules leave none.
QString assumedText(const RuleSet& rules);
/// Long runs and missed turns, in a line.
QString oddsGist(const RuleSet& rules, const Forces& forces, const Odds& odds);
/// "A run this long comes in 41% of turns."
QString rarityText(const Odds& odds, const Run& run);

struct Tested {
    QString name;
    RuleSet rules;
    Forces forces;
    Odds odds;
};
/// The forces whose names the figures go by.
Forces namesAmong(const std::vector<Tested>& tested);
/// A row for each figure, and a column for each rule set.
QList<QStringList> comparisonOf(const std::vector<Tested>& tested);
/// A row for each value of a figure, with its chance in full.
QList<QStringList> chancesOf(const std::vector<Tested>& tested, Figure figure, bool atLeast);

} // namespace galloper
