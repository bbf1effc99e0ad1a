#include "ui/art/odds_chart.h"

#include "ui/words/names.h"

namespace galloper {

Chart chartOf(const std::vector<Tested>& tested, Figure figure, bool atLeast) {
    Chart chart{(atLeast ? Words::tr("%1: the share of turns with at least so many")
                         : Words::tr("%1: the share of turns with exactly so many"))
                    .arg(figureName(figure, namesAmong(tested))),
                figureUnit(figure, namesAmong(tested))};
    int lowest = 0;
    for (const Tested& one : tested)
        for (const auto& [value, chance] : figureOf(one.odds, figure).p)
            lowest = std::min(lowest, value);
    for (const Tested& one : tested) {
        const Distribution& own = figureOf(one.odds, figure);
        chart.series.push_back({one.name, own.p});
        double above = 1;
        for (int value = lowest; atLeast && !own.p.empty() && value <= own.p.rbegin()->first; ++value)
            chart.series.back().points[value] =
                std::max(0.0, std::exchange(above, above - own.exactly(value)));
    }
    return chart;
}

} // namespace galloper
