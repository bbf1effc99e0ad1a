#include "ui/words/rules/bench.h"

#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/play/objections.h"
#include "ui/words/rules/forms.h"

#include <QLocale>

#include <cmath>
#include <set>

namespace galloper {

namespace {

/// The least value that the figure stays at or under with this chance.
int quantile(const Distribution& figure, double share) {
    for (double below = 0; const auto& [value, chance] : figure.p) {
        below += chance;
        if (below >= share - 1e-12)
            return value;
    }
    return 0;
}

QString chanceText(const Odds& odds, double chance) {
    QString text = Words::tr("%1%").arg(decimal(100 * chance));
    return odds.turns == 0 ? text
                           : text + " ± " +
                                 decimal(100 * std::sqrt(std::max(0.0, chance * (1 - chance)) /
                                                         static_cast<double>(odds.turns)),
                                         2);
}

QString longRunSentence(const RuleSet& rules, const Odds& odds) {
    return Words::tr("A run of %1 cards or more comes in %2 of turns.")
        .arg(num(longRun(rules)), percent(odds.longestRun.atLeast(longRun(rules))));
}

/// A name of the player's own may be plural, so no verb or ending can hang on it.
QString sidesFigure(const Forces& forces, SideId side, const QString& byColour, const QString& byName) {
    const QString name = sideName(forces, side);
    return (name == colourName(side) ? byColour : byName).arg(name);
}

QString activationSentence(const Forces& forces, const Odds& odds, SideId side) {
    const Distribution& own = odds.activations[indexOf(side)];
    return (sideName(forces, side) == colourName(side)
                ? Words::tr("%1 has %2 activations a turn on average, and none in %3 of turns.")
                : Words::tr("%1: %2 activations a turn on average, and none in %3 of turns."))
        .arg(sideName(forces, side), meanText(odds, own), percent(own.exactly(0)));
}

constexpr int bigRun = 15;

QString meanWhereItApplies(const Tested& one, Figure figure) {
    const bool inCards = figure == Figure::Cards || figure == Figure::LongestRun;
    const bool applies =
        (!inCards || usesCards(one.rules)) && (figure < Figure::RedWait || one.forces.sides.size() == 2);
    return applies ? meanText(one.odds, figureOf(one.odds, figure)) : QString();
}

} // namespace

const Distribution& figureOf(const Odds& odds, Figure figure) {
    static const Distribution unknown;
    if (figure == Figure::RedWait || figure == Figure::BlackWait)
        return odds.waits.empty() ? unknown : odds.waits[figure == Figure::RedWait ? 0 : 1];
    return *std::array{
        &odds.cards, odds.activations.data(), &odds.activations[1],
        &odds.lead,  &odds.longestRun,        &odds.biggestRun}[static_cast<std::size_t>(figure)];
}

QString activationsName(const Forces& forces, SideId side) {
    return sidesFigure(forces, side, Words::tr("%1's activations"), Words::tr("Activations: %1"));
}

QString figureName(Figure figure, const Forces& forces) {
    const auto wait = [&](SideId side) {
        return sidesFigure(forces, side, Words::tr("%1's longest wait"), Words::tr("Longest wait: %1"));
    };
    return std::array{Words::tr("Turn length"),
                      activationsName(forces, SideId::Red),
                      activationsName(forces, SideId::Black),
                      Words::tr("The lead"),
                      Words::tr("Longest run"),
                      Words::tr("Biggest run"),
                      wait(SideId::Red),
                      wait(SideId::Black)}[static_cast<std::size_t>(figure)];
}

QString figureUnit(Figure figure, const Forces& forces) {
    if (figure == Figure::Lead)
        return Words::tr("activations for %1, less those for %2")
            .arg(sideName(forces, SideId::Red), sideName(forces, SideId::Black));
    if (figure == Figure::RedWait || figure == Figure::BlackWait)
        return Words::tr("enemy activations");
    return figure == Figure::Cards || figure == Figure::LongestRun ? Words::tr("cards")
                                                                   : Words::tr("activations");
}

QString meanText(const Odds& odds, const Distribution& figure) {
    if (figure.p.empty())
        return "…";
    return odds.exact() ? decimal(figure.mean())
                        : decimal(figure.mean(), 2) + " ± " + decimal(odds.errorOf(figure), 2);
}

QString figureSentence(const RuleSet& rules, const Forces& forces, const Odds& odds, Figure figure) {
    const Distribution& own = figureOf(odds, figure);
    if (odds.method == Odds::Method::Endless)
        return endlessTurnText();
    if (own.p.empty())
        return odds.biggestRun.p.empty() ? Words::tr("Still being worked out…")
                                         : Words::tr("Waits are worked out only for two sides.");
    if (!usesCards(rules) && (figure == Figure::Cards || figure == Figure::LongestRun))
        return Words::tr("These rules have no cards.");
    switch (figure) {
    case Figure::RedWait:
    case Figure::BlackWait:
        return Words::
            tr("At worst it sits through %1 enemy activations on average, and %2 or more in one turn in ten.")
                .arg(meanText(odds, own), num(quantile(own, 0.9)));
    case Figure::Cards:
        return Words::tr("A turn has %1 cards on average. Eight turns in ten have from %2 to %3.")
            .arg(meanText(odds, own), num(quantile(own, 0.1)), num(quantile(own, 0.9)));
    case Figure::Lead:
        return Words::tr("The lead is with %1 in %3 of turns, and with %2 in %4. On average it is %5 for %1.")
            .arg(sideName(forces, SideId::Red), sideName(forces, SideId::Black), percent(own.atLeast(1)),
                 percent(1 - own.atLeast(0)), meanText(odds, own));
    case Figure::LongestRun:
        return longRunSentence(rules, odds);
    case Figure::BiggestRun:
        return Words::tr("The biggest run averages %1 activations, and is %2 or more in %3 of turns.")
            .arg(meanText(odds, own), num(bigRun), percent(own.atLeast(bigRun)));
    default:
        return activationSentence(forces, odds,
                                  figure == Figure::RedActivations ? SideId::Red : SideId::Black);
    }
}

QString methodText(const Odds& odds) {
    if (odds.exact())
        return Words::tr("Exact");
    if (odds.method == Odds::Method::Endless)
        return endlessTurnText();
    const QString turns = QLocale().toString(static_cast<qlonglong>(odds.turns));
    return odds.method == Odds::Method::TooLargeToSolve
               ? Words::tr("Too large to solve: an estimate from %1 simulated turns").arg(turns)
               : Words::tr("An estimate from %1 simulated turns").arg(turns);
}

QString assumedText(const RuleSet& rules) {
    QStringList choices;
    for (const Phase& phase : rules.phases)
        choices << usualText(phase.form);
    if (rollsEachTurn(rules) && rules.firstGo.winnerChooses)
        choices << Words::tr("the winner of the roll goes first");
    if (rules.tokens > 0)
        choices << Words::tr("tokens are spent as the turn would end");
    if (rules.test && (rules.test->tries > 1 || rules.test->ownGeneral))
        choices << Words::tr("the unit with the easiest roll tries");
    if (!rules.orderChoices.empty())
        choices << Words::tr("no card is kept out, or pulled out of turn");
    for (const Meter& meter : rules.counters) {
        if (!meter.spendings.empty())
            choices << Words::tr("\"%1\" is kept to the end").arg(ruleText(meter.name));
        else if (meter.hinders != 0 && meter.by == Meter::By::Hand)
            choices << Words::tr("\"%1\" stays at %2").arg(ruleText(meter.name), num(meter.start));
    }
    choices.removeAll(QString());
    choices.removeDuplicates();
    return choices.isEmpty() ? QString() : Words::tr("Assumed: %1.").arg(choices.join(u"; "));
}

QString oddsGist(const RuleSet& rules, const Forces& forces, const Odds& odds) {
    if (odds.method == Odds::Method::Endless)
        return endlessTurnText();
    const SideId worst = std::ranges::max(forces.sideIds(), {}, [&](SideId side) {
        return odds.activations[indexOf(side)].exactly(0) - (indexOf(side) * 1e-9);
    });
    const double missed = odds.activations[indexOf(worst)].exactly(0);
    const bool alike = std::ranges::all_of(odds.activations, [&](const Distribution& own) {
        return percent(own.exactly(0)) == percent(missed);
    });
    return QStringList{
        alternates(rules) ? QString() : longRunSentence(rules, odds),
        missed > 0 ? Words::tr("%1: no activation in %2 of turns.")
                         .arg(alike ? Words::tr("Each side") : sideName(forces, worst), percent(missed))
                   : Words::tr("Every side acts in every turn."),
        odds.exact() ? QString() : Words::tr("(Estimated.)")}
        .join(u' ')
        .trimmed();
}

QString rarityText(const Odds& odds, const Run& run) {
    const double chance = odds.longestRun.atLeast(run.cards);
    if (chance < 0.02 && chance > 1e-9)
        return Words::tr("one turn in %1 has a run this long")
            .arg(QLocale().toString(QString::number(1 / chance, 'g', 2).toDouble(), 'f', 0));
    return chance > 1e-9 ? Words::tr("%1 of turns have a run this long").arg(percent(chance))
                         : Words::tr("hardly any turn has a run this long");
}

Forces namesAmong(const std::vector<Tested>& tested) {
    return tested.empty() ? Forces{} : Forces{.sides = tested.front().forces.sides};
}

QList<QStringList> comparisonOf(const std::vector<Tested>& tested) {
    const Forces names = namesAmong(tested);
    QList<QStringList> rows;
    const auto add = [&](const QString& name, auto cell) {
        QStringList row{name};
        for (const Tested& one : tested)
            row << cell(one);
        if (row.count(QString()) < count(tested))
            rows << row;
    };
    const auto ofSides = [&](const QString& byColour, const QString& byName, auto cell) {
        for (const SideId side : allSides)
            add(sidesFigure(names, side, byColour, byName),
                [&](const Tested& one) { return one.forces.has(side) ? cell(one, side) : QString(); });
    };
    const auto maybe = [](const Tested& one, std::optional<double> chance) {
        return chance ? chanceText(one.odds, *chance) : QString();
    };
    add(Words::tr("In one turn"), [](const Tested& one) { return one.name; });
    ofSides(Words::tr("%1's activations"), Words::tr("Activations: %1"), [](const Tested& one, SideId side) {
        return meanText(one.odds, one.odds.activations[indexOf(side)]);
    });
    for (const Figure figure : {Figure::Lead, Figure::Cards, Figure::LongestRun, Figure::BiggestRun,
                                Figure::RedWait, Figure::BlackWait})
        add(Words::tr("%1 (%2)").arg(figureName(figure, names), figure == Figure::Lead
                                                                    ? sideName(names, SideId::Red)
                                                                    : figureUnit(figure)),
            [figure](const Tested& one) { return meanWhereItApplies(one, figure); });
    const int cards = tested.empty() ? 0 : longRun(tested.front().rules);
    add(Words::tr("A run of %1 cards or more").arg(cards), [&](const Tested& one) {
        return usesCards(one.rules) ? chanceText(one.odds, one.odds.longestRun.atLeast(cards)) : QString();
    });
    add(Words::tr("A run of %1 activations or more").arg(bigRun), [](const Tested& one) {
        return one.odds.biggestRun.p.empty() ? "…"
                                             : chanceText(one.odds, one.odds.biggestRun.atLeast(bigRun));
    });
    ofSides(Words::tr("%1 never acts"), Words::tr("No activation at all: %1"),
            [](const Tested& one, SideId side) {
                return chanceText(one.odds, one.odds.activations[indexOf(side)].exactly(0));
            });
    ofSides(Words::tr("A given %1 unit never acts"), Words::tr("A given unit never acts: %1"),
            [&](const Tested& one, SideId side) {
                return maybe(one, chanceUnitIdles({one.rules, one.forces}, one.odds, side));
            });
    add(Words::tr("Chance events"), [](const Tested& one) {
        const std::optional<double> events = chanceEventsPerTurn(one.rules, one.odds);
        return events ? decimal(*events, 2) : QString();
    });
    add(Words::tr("A side draws a live blunder card"), [](const Tested& one) {
        const std::optional<double> live = chanceOfLiveCard(one.rules);
        return live ? chanceText({}, *live) : QString();
    });
    return rows;
}

QList<QStringList> chancesOf(const std::vector<Tested>& tested, Figure figure, bool atLeast) {
    const QString name = figureName(figure, namesAmong(tested));
    QList<QStringList> rows{{atLeast ? Words::tr("%1, at least").arg(name) : name}};
    std::set<int> values;
    for (const Tested& one : tested) {
        rows.front() << one.name;
        for (const auto& [value, chance] : figureOf(one.odds, figure).p)
            values.insert(value);
    }
    for (const int value : values) {
        rows << QStringList{num(value)};
        for (const Tested& one : tested) {
            const Distribution& own = figureOf(one.odds, figure);
            rows.back() << QString::number(atLeast ? own.atLeast(value) : own.exactly(value), 'g', 12);
        }
    }
    return rows;
}

} // namespace galloper
