#include "ui/words/campaign/campaign.h"

#include "app/output.h"
#include "app/progress_line.h"
#include "core/files/map_file.h"
#include "core/files/schema_campaign.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace galloper {

using namespace campaign;

namespace {

Fighters fightersFrom(const Call& call, const QString& option) {
    static const QRegularExpression part(
        R"(^(?:(gun|battery|art)\w*|(inf|foot|cav|horse)[a-z]*\s*([0-9]{1,3}))$)",
        QRegularExpression::CaseInsensitiveOption);
    Fighters fighters;
    for (const QString& text : call.value(option).split(QRegularExpression("[,;+]"))) {
        const QRegularExpressionMatch found = part.match(text.trimmed());
        const bool horse = QStringList{"cav", "horse"}.contains(found.captured(2).toLower());
        const int figures = found.captured(3).toInt();
        if (found.hasCaptured(1))
            fighters.push_back({Arm::Battery});
        else if (figures >= 1 && figures <= mostFigures)
            fighters.push_back({horse ? Arm::Cavalry : Arm::Infantry, figures});
        else if (!text.trimmed().isEmpty())
            throw WrongCall(Cli::tr("--%1: '%2' is not gun, cav N or inf N, with N from 1 to %3.")
                                .arg(option, text.trimmed(), num(mostFigures)));
    }
    if (figuresOf(fighters) == 0 || fighters.size() > mostOfAnArm)
        throw WrongCall(Cli::tr("--%1 needs an army of at least one stand and at most %2 parts, such as "
                                "\"gun, cav 4, inf 8\".")
                            .arg(option, num(mostOfAnArm)));
    return fighters;
}

Settings settingsFrom(const Call& call) {
    Settings settings = call.isSet("even") ? evenGame() : Settings();
    if (call.isSet("retreat"))
        settings.retreat = static_cast<Retreat>(call.choice("retreat", {"capital", "resource"}));
    if (call.isSet("activation"))
        settings.activation = static_cast<Activation>(call.choice("activation", {"generals", "groups"}));
    if (call.isSet("losses"))
        settings.losses = static_cast<Losses>(call.choice("losses", {"hits", "strength"}));
    if (call.isSet("ships"))
        settings.ships = static_cast<Ships>(call.choice("ships", {"sail", "pool"}));
    settings.fog = call.isSet("fog");
    settings.foothold = settings.foothold || call.isSet("foothold");
    if (call.isSet("transports"))
        settings.unlimitedTransports = call.value("transports").toLower() == u"unlimited";
    if (!settings.unlimitedTransports)
        settings.mostTransports = call.number("transports", 0, 99).value_or(settings.mostTransports);
    return settings;
}

/// The last that is named plays for any powers after it.
ByPower<Skill> playersFrom(const Call& call, int powers) {
    const QStringList known{"strong", "cautious", "random"};
    const QStringList words = call.value("players").toLower().remove(u' ').split(u',');
    if (words.size() > powers ||
        !std::ranges::all_of(words, [&](const QString& word) { return known.contains(word); }))
        throw WrongCall(
            Cli::tr("--players takes strong, cautious or random for each of the %1 powers, not '%2'.")
                .arg(num(powers), call.value("players")));
    ByPower<Skill> players;
    for (const Power power : allPowers)
        players[power] = static_cast<Skill>(known.indexOf(words.value(indexOf(power), words.back())));
    return players;
}

QJsonObject scoreJson(const Score& score, int powers) {
    QJsonObject wins;
    QJsonObject back;
    for (const Power power : firstPowers(powers)) {
        const std::optional<double> turns = score.returns[power].mean();
        wins[savedName(power)] = score.wins[power];
        back[savedName(power)] = turns ? QJsonValue(*turns) : QJsonValue();
    }
    return {{"games", score.games()}, {"wins", wins}, {"draws", score.draws}, {"turns_to_return", back}};
}

} // namespace

void combat(Call& call) {
    call.addOptions(
        {{"attacker", Cli::tr("Its stands and batteries, such as \"gun, cav 4, inf 8\"."), "ARMY"},
         {"defender", Cli::tr("The same, for the defender."), "ARMY"},
         {"factor", Cli::tr("What figures and hits are multiplied by in the score."), "N"},
         jsonOption()});
    if (!call.read(0, 0))
        return;
    Settings settings;
    settings.factor = call.number("factor", 0, 100).value_or(settings.factor);
    const Fighters attacker = fightersFrom(call, "attacker");
    const Fighters defender = fightersFrom(call, "defender");
    const double wins = attackOdds(settings, attacker, defender);
    const std::array hits{hitOdds(settings, attacker), hitOdds(settings, defender)};
    if (call.isSet("json")) {
        print(QJsonDocument(QJsonObject{{"attacker_wins", wins},
                                        {"attacker_hits", distributionJson(hits[0])},
                                        {"defender_hits", distributionJson(hits[1])}})
                  .toJson());
        return;
    }
    const auto share = [](double chance) { return Words::tr("%1%").arg(decimal(100 * chance, 2)); };
    QList<QStringList> rows{{Cli::tr("Hits dealt"), Words::tr("Attacker"), Cli::tr("Defender")}};
    for (int dealt = 0; dealt <= std::max(hits[0].p.rbegin()->first, hits[1].p.rbegin()->first); ++dealt)
        rows << QStringList{num(dealt), share(hits[0].exactly(dealt)), share(hits[1].exactly(dealt))};
    rows << QStringList{Cli::tr("Wins"), share(wins), share(1 - wins)};
    print(tableText(rows, Qt::AlignRight).toUtf8());
}

void playCampaigns(Call& call) {
    call.addOptions(
        {{"games", Cli::tr("How many campaigns to play."), "N"},
         seedOption(),
         threadsOption(),
         {"retreat", Cli::tr("Where a loser goes: capital or resource."), "TO"},
         {"foothold", Cli::tr("Alpha starts with an army on the mainland.")},
         {"transports", Cli::tr("The most transports that Alpha gains, or unlimited."), "N"},
         {"ships", Cli::tr("sail (the default), where empty ones must sail back, or pool."), "HOW"},
         {"players",
          Cli::tr("The computer for each power in order: strong (the default), cautious or random."), "LIST",
          "strong"},
         {"fog", Cli::tr("Each power sees only what is near its troops and towns.")},
         {"even", Cli::tr("Start from the settings of the even game.")},
         {"activation", Cli::tr("generals or groups."), "BY"},
         {"losses", Cli::tr("hits or strength."), "AS"},
         {"map", Cli::tr("A map file of your own."), "FILE"},
         {"cures", Cli::tr("Play that many under the original rule, under each cure, and under all three.")},
         jsonOption()});
    if (!call.read(0, 0))
        return;
    const std::optional<int> games = call.number("games", 1, 100'000'000);
    if (!games)
        throw WrongCall(Cli::tr("--games is missing: say how many campaigns to play."));
    Settings settings = settingsFrom(call);
    Series series{*games, seedFrom(call), threadsFrom(call)};
    const Map map = call.isSet("map") ? readMap(call.value("map")) : builtInMap();
    settings.resourcesToWin = usualTownsToWin(map);
    const Terms terms{settings, usualNations(map)};
    series.players = playersFrom(call, powersOn(map));
    const bool study = call.isSet("cures");
    const std::vector<Score> scores =
        study ? studyCures(map, terms, series, ProgressLine().progress())
              : std::vector{playSeries(openCampaign(map, terms), series, ProgressLine().progress())};
    QStringList names;
    QJsonObject json = study ? QJsonObject() : scoreJson(scores.front(), powersOn(map));
    constexpr std::array keys{"original", "foothold", "transports", "retreat", "all"};
    for (std::size_t cure = 0; study && cure < cures.size(); ++cure) {
        names << cureName(cures[cure]);
        json[keys[cure]] = scoreJson(scores[cure], powersOn(map));
    }
    names << Cli::tr("%n campaign(s)", "", *games);
    print(call.isSet("json") ? QJsonDocument(json).toJson()
                             : tableText(scoresOf(terms.nations, names, scores), Qt::AlignRight).toUtf8());
}

} // namespace galloper
