#include "ui/words/names.h"

#include "core/forces/aftermath.h"
#include "core/match.h"
#include "ui/words/play/friction.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QTranslator>

namespace galloper {

void installTranslations(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    QString code;
    for (const QString& wanted : QStringList{language} + QLocale::system().uiLanguages() + QStringList{"en"})
        for (const auto& [known, name] : languages)
            if (code.isEmpty() && wanted.section(u'-', 0, 0) == QLatin1String(known))
                code = known;
    // Dates are in the language of the words around them, and in the manner of the player's country.
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == QLocale::C && code == u"en"
                            ? QLocale::c()
                            : QLocale(QLocale(code).language(), system.territory()));
    // English has a file too: it holds the plural forms.
    for (const QString& file :
         QStringList{QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
                     ":/i18n/galloper_" + code}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString named(const std::string& name) {
    QString text = qs(name);
    const bool rightToLeft = std::ranges::any_of(text, [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    });
    return rightToLeft ? u'\u2068' + text + u'\u2069' : text;
}

QString unfenced(QString text) {
    return text.remove(u'\u2068').remove(u'\u2069');
}

QString shortened(const QString& text, int characters) {
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    for (int letter = 0; letter < characters && end >= 0; ++letter)
        end = letters.toNextBoundary();
    return end < 0 || end == text.size() ? text : text.left(end) + u'…';
}

QString labelled(const QString& name, const QString& text) {
    return Words::tr("%1: %2").arg(name, text);
}

QString searchKey(const QString& text) {
    static const QRegularExpression accents(R"(\p{M})");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

QString num(int number) {
    return QString::number(number);
}

QString percent(const Chance& chance) {
    return percent(chance.share());
}

QString percent(double share) {
    // Rounding must not turn a long shot into an impossibility, or a likelihood into a certainty.
    constexpr double noise = 1e-13;
    const int whole = qRound(100 * share);
    if (whole == 0 && share > noise)
        return Words::tr("<1%");
    if (whole == 100 && share < 1 - noise)
        return Words::tr(">99%");
    return Words::tr("%1%").arg(whole);
}

QString decimal(double number, int places) {
    return QLocale().toString(std::abs(number) < 0.5 * std::pow(10, -places) ? 0.0 : number, 'f', places);
}

QString listed(const QStringList& items) {
    if (items.size() < 2)
        return items.join(QString());
    return Words::tr("%1 and %2").arg(items.first(items.size() - 1).join(u", "), items.last());
}

QString eitherOf(const QStringList& items) {
    if (items.size() < 2)
        return items.join(QString());
    return Words::tr("%1 or %2").arg(items.first(items.size() - 1).join(u", "), items.last());
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString paragraphOf(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString inQuotes(const QString& text) {
    return Words::tr("\"%1\"").arg(text);
}

QString ruleText(const std::string& text) {
    return QCoreApplication::translate("rules", text.c_str());
}

QString colourName(SideId side) {
    const std::array names{Words::tr("Red"), Words::tr("Black"), Words::tr("Blue"), Words::tr("Green")};
    return names[indexOf(side)];
}

QString sideName(const Forces& forces, SideId side) {
    return forces.has(side) && !forces[side].name.empty() ? named(forces[side].name) : colourName(side);
}

QString teamName(const Forces& forces, SideId side) {
    QStringList names;
    for (const SideId ally : sidesWith(forces, side))
        names << sideName(forces, ally);
    return names.isEmpty() ? colourName(side) : listed(names);
}

QString generalName(const Forces& forces, const Post& post) {
    return match(
        post, [](std::monostate) { return QString(); },
        [&](SideId side) { return commanderName(forces, side); },
        [&](CommandId command) { return leaderName(forces, command); });
}

QString sideTitle(const Forces& forces, SideId side) {
    return dotted({sideName(forces, side),
                   forces[side].army == forces[side].name ? QString() : named(forces[side].army)});
}

QString actorName(const Forces& forces, SideId side, std::optional<CommandId> command) {
    return command ? Words::tr("%1 (%2)").arg(sideName(forces, side), leaderName(forces, *command))
                   : sideName(forces, side);
}

QString leaderName(const Forces& forces, CommandId command) {
    const General* general = generalAt(forces, command);
    return general ? named(general->name) : commandName(forces, command);
}

QString commanderName(const Forces& forces, SideId side) {
    const General* general = generalAt(forces, side);
    return general ? named(general->name) : Words::tr("Commander");
}

QString commandName(const Forces& forces, CommandId command) {
    if (!forces[command].name.empty())
        return named(forces[command].name);
    const General* general = generalAt(forces, command);
    return general ? Words::tr("%1's command").arg(named(general->name)) : Words::tr("Main body");
}

QString postName(const Forces& forces, const Post& post) {
    return match(
        post, [](std::monostate) { return Words::tr("the reserve"); },
        [&](SideId side) { return sideName(forces, side); },
        [&](CommandId id) {
            return Words::tr("%1 (%2)").arg(commandName(forces, id), sideName(forces, forces[id].side));
        });
}

QString typeName(UnitType type) {
    const std::array names{Words::tr("Infantry"), Words::tr("Cavalry"), Words::tr("Artillery"),
                           Words::tr("Armour"),   Words::tr("Ship"),    Words::tr("Aircraft"),
                           Words::tr("Other")};
    return names[static_cast<std::size_t>(type)];
}

QString symbolName(Symbol symbol) {
    const std::array old{
        Words::tr("Spear"),    Words::tr("Sword"),   Words::tr("Bow"),     Words::tr("Sling or javelin"),
        Words::tr("Warband"),  Words::tr("Horse"),   Words::tr("Chariot"), Words::tr("Elephant"),
        Words::tr("Catapult"), Words::tr("Musket"),  Words::tr("Cannon"),  Words::tr("Wagon"),
        Words::tr("Pike"),     Words::tr("Dragoon"), Words::tr("Camel")};
    const auto modern = std::ranges::find(allUnitTypes, symbol, modernSymbol);
    return modern == allUnitTypes.end() ? old.at(static_cast<std::size_t>(symbol))
                                        : Words::tr("%1, modern").arg(typeName(*modern));
}

QString fateName(Fate fate) {
    return std::array{Words::tr("wounded"), Words::tr("killed"), Words::tr("captured"),
                      Words::tr("fled")}[static_cast<std::size_t>(fate)];
}

QString stateNames(const Unit& unit) {
    QStringList names;
    for (const UnitState& state : unit.states)
        names << ruleText(state.name);
    return names.join(u", ");
}

QString arrivalName(const Arrival& arrival) {
    if (arrival.on == Arrival::On::ChanceCard)
        return Words::tr("Chance card");
    if (arrival.on == Arrival::On::Roll)
        return Words::tr("D6: %1+").arg(arrival.number);
    return (arrival.on == Arrival::On::Turn ? Words::tr("Turn %1") : Words::tr("Joker %1"))
        .arg(arrival.number);
}

QString strengthText(const Unit& unit) {
    return strengthLeft(unit) == strengthOf(unit) ? num(strengthOf(unit))
                                                  : num(strengthLeft(unit)) + u'/' + num(strengthOf(unit));
}

QString shortfallText(const Unit& unit) {
    const int missing = fullStrengthOf(unit) - strengthOf(unit);
    return missing > 0 ? Words::tr("%1 under strength").arg(missing) : QString();
}

QString unitDetails(const Unit& unit) {
    QStringList honours;
    for (const std::string& honour : unit.honours)
        honours << named(honour);
    QStringList tags;
    std::ranges::transform(unit.tags, std::back_inserter(tags), named);
    return dotted({qs(unit.quality), shortfallText(unit), tags.join(u", "),
                   unit.arrival ? Words::tr("Arrives: %1").arg(arrivalName(*unit.arrival)) : QString(),
                   qs(unit.notes),
                   honours.isEmpty() ? QString() : Words::tr("Honours: %1").arg(honours.join(u", "))});
}

QString generalLine(const std::optional<General>& general) {
    return general
               ? Words::tr("%1 (%2)").arg(named(general->name), Words::tr("%n star(s)", "", general->stars))
               : QString();
}

std::string defaultUnitName(SideId side, int number) {
    return Words::tr("%1 unit %2").arg(colourName(side), num(number)).toStdString();
}

QString gradeLine(const RuleSet& rules, int stars) {
    const Grade& grade = gradeFor(rules, stars);
    QStringList parts{ruleText(grade.name)};
    if (rules.test || rules.commandRadius)
        parts << Words::tr("needs %1+").arg(grade.target.value_or(usualTarget));
    if (usesLevels(rules) && grade.level)
        parts << Words::tr("level %1").arg(*grade.level);
    if (usesRatings(rules) && grade.level)
        parts << Words::tr("rating %1").arg(*grade.level);
    if (const Roll own{.faces = grade.die.value_or(usualDie)}; usesGradesDie(rules) && grade.die)
        parts << diceName(own);
    if (usesGradesBonus(rules) && grade.bonus != 0)
        parts << QString::asprintf("%+d", grade.bonus);
    if (grade.radius)
        parts << Words::tr("%1\"", "inches").arg(*grade.radius);
    return dotted(parts);
}

QString phaseName(const RuleSet& rules, int phase) {
    const std::string& name = rules.phases[phase].name;
    return name.empty() ? Words::tr("Phase %1").arg(phase + 1) : ruleText(name);
}

QString phaseText(const RuleSet& rules, int phase) {
    QString reminder = ruleText(rules.phases[phase].reminder).trimmed();
    if (reminder.endsWith(u'.'))
        reminder.chop(1);
    return reminder.isEmpty() ? phaseName(rules, phase)
                              : Words::tr("%1: %2").arg(phaseName(rules, phase), reminder);
}

QString rankMark(const PlayingCard& card) {
    const QString name = card.rank ? rankName(*card.rank) : QString();
    return name.isEmpty() || name.front().isDigit() ? name : name.left(1);
}

QString playingCardName(const PlayingCard& card) {
    if (!card.rank)
        return isRed(card.suit) ? Words::tr("Red joker") : Words::tr("Black joker");
    return rankMark(card) + QStringView(u"♣♦♥♠")[static_cast<int>(card.suit)];
}

QString pickText(const Pick& pick) {
    return dotted({pick.type ? typeName(*pick.type) : QString(), named(pick.named)});
}

QString meterName(const RuleSet& rules, const Forces& forces, const MeterId& id) {
    QString whose = id.side ? sideName(forces, *id.side) : QString();
    if (id.unit)
        whose = named(forces[*id.unit].name);
    else if (id.command)
        whose = leaderName(forces, *id.command);
    const QString name = ruleText(meterOf(rules, id).name);
    return whose.isEmpty() ? name : Words::tr("%1 (%2)").arg(name, whose);
}

QString diceName(const Roll& roll) {
    const QString die = roll.average ? Words::tr("average die") : Words::tr("D%1").arg(roll.faces);
    return (roll.dice == 1 ? QString() : num(roll.dice) + (roll.average ? " × " : "")) + die +
           (roll.plus == 0 ? QString() : QString::asprintf("%+d", roll.plus));
}

QString targetName(const Roll& roll) {
    return (roll.needs == Roll::Needs::AtMost ? Words::tr("%1 or less") : Words::tr("%1+")).arg(roll.target);
}

QString cardTitle(const RuleSet& rules, const Forces& forces, const Card& card) {
    if (card.general != Post{})
        return generalName(forces, card.general);
    if (card.unit)
        return named(forces[*card.unit].name);
    if (card.command)
        return commandName(forces, *card.command);
    QString title = card.face ? ruleText(rules.cards[*card.face].title) : QString();
    if (const Pick* pick = pickOn(rules, card); pick && title.isEmpty())
        return pickText(*pick);
    if (const Flank flank = flankOn(rules, card); flank != Flank::Any && title.isEmpty())
        return sectionName(flank) + (card.number ? u' ' + num(*card.number) : QString());
    if (title.isEmpty() && card.face && !rules.cards[*card.face].steps.empty())
        return ruleText(rules.cards[*card.face].steps);
    if (title.isEmpty() && card.effect == Effect::Trigger)
        return Words::tr("Chance");
    return title.isEmpty() && isJoker(card) ? Words::tr("Joker") : title;
}

QString cardText(const RuleSet& rules, const Card& card) {
    return card.face ? ruleText(rules.cards[*card.face].text) : QString();
}

QString cardName(const RuleSet& rules, const Forces& forces, const Card& card) {
    QString title = cardTitle(rules, forces, card);
    if (title.isEmpty() && card.shows)
        title = playingCardName(*card.shows);
    if (!card.side)
        return !title.isEmpty() ? title : card.number ? num(*card.number) : Words::tr("Card");
    const QString side = sideName(forces, *card.side);
    if (!title.isEmpty())
        return title.startsWith(side + u' ') ? title : Words::tr("%1: %2").arg(side, title);
    return card.number ? Words::tr("%1 %2", "side and number of a card").arg(side, num(*card.number)) : side;
}

QString handfulName(const Handful& dice) {
    const QString plus = dice.plus == 0 ? QString() : QString::asprintf("%+d", dice.plus);
    return Words::tr("%1d%2", "dice, as in 3d6").arg(dice.count).arg(dice.faces) + plus;
}

QString sectionName(Flank flank) {
    const std::array names{Words::tr("Any section"),         Words::tr("Left", "a section"),
                           Words::tr("Centre", "a section"), Words::tr("Right", "a section"),
                           Words::tr("Each flank"),          Words::tr("Each section")};
    return names[static_cast<std::size_t>(flank)];
}

QString playedBy(const std::string& player) {
    return player.empty() ? QString() : Words::tr("played by %1").arg(named(player));
}

QString playerName(const Forces& forces, SideId side, std::optional<CommandId> command) {
    return named(command && !forces[*command].player.empty() ? forces[*command].player : forces[side].player);
}

} // namespace galloper
