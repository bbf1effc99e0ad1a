#include "core/lists/limits.h"
#include "core/lists/readers.h"
#include "core/lists/vocabulary.h"

#include <QMap>

namespace galloper {

// BattleScribe's and New Recruit's rosters.

namespace {

QString nameOf(const Node& node) {
    return (node["customName"].trimmed().isEmpty() ? node["name"] : node["customName"]).simplified();
}

template <class Test>
bool anySelection(const Node& selection, Test test) {
    return test(selection) ||
           std::ranges::any_of(selection.all("selections/selection"),
                               [&](const Node* part) { return anySelection(*part, test); });
}

bool hasUnitProfile(const Node& selection) {
    static const auto stats = wordPattern(
        R"(^(unit|model|vehicle|walker|flyer|monster|warrior|hero|squad|infantry|ship)s?\b(?!.*(abilit|rule|weapon|damage|wound)))");
    return std::ranges::any_of(selection.all("profiles/profile"), [](const Node* profile) {
        return ((*profile)["typeName"] + (*profile)["profileTypeName"]).contains(stats);
    });
}

void addCosts(const Node& selection, QMap<QString, double>& costs) {
    for (const Node* cost : selection.all("costs/cost"))
        costs[(*cost)["name"].trimmed()] += (*cost)["value"].toDouble();
    for (const Node* part : selection.all("selections/selection"))
        addCosts(*part, costs);
}

QString costText(const Node& selection) {
    QMap<QString, double> costs;
    addCosts(selection, costs);
    QStringList parts;
    for (auto cost = costs.begin(); cost != costs.end(); ++cost)
        if (cost.value() != 0)
            parts << QString::number(cost.value()) + u' ' + cost.key();
    return parts.join(u", ");
}

class Builder {
public:
    ArmyList read(const Node& roster) {
        army_.name = nameOf(roster).toStdString();
        for (const Node* force : roster.all("forces/force"))
            readForce(*force);
        std::erase_if(army_.commands, [](const Army::Group& group) { return group.units.empty(); });
        list_.forces.push_back({army_});
        return list_;
    }

private:
    std::size_t addCommand(const Node& node) {
        army_.commands.push_back({nameOf(node).toStdString()});
        return army_.commands.size() - 1;
    }

    void readForce(const Node& force) {
        const std::size_t command = addCommand(force);
        for (const Node* selection : force.all("selections/selection"))
            readSelection(*selection, {}, command);
        // Version 1 files sort their selections under categories.
        for (const Node* category : force.all("categories/category"))
            for (const Node* selection : category->all("selections/selection"))
                readSelection(*selection, (*category)["name"], command);
        for (const Node* inner : force.all("forces/force"))
            readForce(*inner);
    }

    void readSelection(const Node& selection, QString primary, std::size_t command) {
        static const auto setting = wordPattern(
            R"(configuration|composition|allegiance|stratagem|^(game |army |battle )?(options?|rules|settings?|size|traits?|reference)$)");
        QStringList categories{primary};
        for (const Node* category : selection.all("categories/category")) {
            categories << (*category)["name"];
            if ((*category)["primary"] == u"true")
                primary = (*category)["name"];
        }
        const bool typed = selection["type"] == u"unit" || selection["type"] == u"model";
        const std::vector<const Node*> parts = selection.all("selections/selection");
        const auto isPlatoon = [](const Node* part) { return (*part)["type"] == u"unit"; };
        const bool isCompany = !hasUnitProfile(selection) && std::ranges::count_if(parts, isPlatoon) > 1;
        if (primary.contains(setting) || !(typed || isCompany || anySelection(selection, hasUnitProfile))) {
            list_.skipped.push_back(
                {selection.line, nameOf(selection), Lists::tr("a setting or an upgrade, not a unit")});
        } else if (isCompany) {
            const std::size_t company = addCommand(selection);
            for (const Node* part : parts)
                readSelection(*part, {}, company);
        } else {
            Unit unit{.name = nameOf(selection).toStdString(), .notes = costText(selection).toStdString()};
            unit.type = typeNamedIn(categories.join(u' '))
                            .value_or(typeNamedIn(selection["name"]).value_or(UnitType::Infantry));
            addUnits(army_, command, unit, 1, selection.line);
            readLeader(selection, primary, command);
        }
    }

    void readLeader(const Node& selection, const QString& primary, std::size_t command) {
        static const auto headquarters = wordPattern(
            R"(^(hq|headquarters?|command(ers?)?|hero(es)?|epic hero|leaders?|lords?|characters?)\b)");
        static const auto title = wordPattern("^(warlord|general|leader)$");
        const bool warlord = anySelection(
            selection, [&](const Node& part) { return &part != &selection && part["name"].contains(title); });
        if (!warlord && !primary.contains(headquarters))
            return;
        const General general{.name = nameOf(selection).toStdString()};
        if (warlord && !army_.commander)
            army_.commander = general;
        else if (!army_.commands[command].general)
            army_.commands[command].general = general;
        else
            army_.others.push_back(general);
    }

    ArmyList list_;
    Army army_;
};

} // namespace

ArmyList readBuilder(const Node& root) {
    const std::vector<const Node*> inner = root.all("roster");
    const Node& roster = inner.empty() ? root : *inner.front();
    if (roster.name != u"roster" && roster.all("forces").empty())
        throw FileError(
            {}, Lists::tr("no units were found: this is not a roster from BattleScribe or New Recruit"));
    return Builder().read(roster);
}

} // namespace galloper
