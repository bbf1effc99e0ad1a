// Gives libFuzzer's bytes to the reader that GALLOPER_READER names, and then uses whatever it accepted.
#include "core/activation/problems.h"
#include "core/files/army_file.h"
#include "core/files/campaign_file.h"
#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "core/files/notation.h"
#include "core/files/replay.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "core/files/text.h"
#include "core/forces/muster.h"
#include "core/gate/gate.h"
#include "core/gate/moves.h"
#include "core/gate/opening.h"
#include "core/lists/army_list.h"
#include "core/lists/countdown_lists.h"
#include "core/match.h"
#include "ui/art/photo_file.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/play/happenings.h"
#include "ui/words/report/summary.h"
#include "ui/words/rules/statement.h"

#include <QTemporaryFile>

namespace galloper {
namespace {

constexpr int presses = 6;

void use(Record record) {
    for (int time = 0; time < presses; ++time) {
        headlineOf(viewFor(record.game(), theRoom));
        submitTo(record, theHost, PlayUnattended{});
    }
    const std::vector<UnitId> units = unitsOf(*record.game().battle().forces, SideId::Black);
    const Zone zone{1, 1};
    for (const Request& request :
         Requests{TurnDownOrders{units}, MoveMarker{SideId::Black, 0, zone}, RevealMarker{SideId::Black, 0},
                  MoveTroops{units, zone}, TakeLoss{UnitId{3}}, SetBattlefield{Battlefield{.columns = 4}},
                  PlayUnattended{}})
        submitTo(record, theHost, request);
    // Not the whole summary, whose odds would take nearly all the time.
    const Account account = accountFor(record.game(), theRoom);
    for (const TurnLog& turn : account.turns)
        turnSummary(account, turn);
}

void use(CampaignRecord record) {
    const campaign::History& history = record.history();
    for (int time = 0; time < presses; ++time) {
        const campaign::Campaign& war = history.campaign();
        if (const auto ask = pending(war))
            rollText(war, *ask);
        if (war.go.fight)
            tableForces(war, 2);
        record.submit(campaign::Sender::host(), campaign::PressOn{});
    }
    for (const campaign::Dispatches& go : history.goes())
        for (const campaign::Dispatch& news : go)
            dispatchText(history.campaign(), news);
    battlesOf(history);
    for (const campaign::DiaryPart& part : diaryOf(history, {}))
        diaryText(history.accountFor(campaign::theUmpire).view, part);
    standingText(history.campaign());
}

Forces fewForces() {
    return plainForces({3, 3}, defaultUnitName);
}

void readRuleSet(const QByteArray& bytes) {
    const RuleSet rules = parseRules(bytes);
    statementOf(rules);
    if (parseRules(rulesText(rules)) != rules)
        qFatal("The rules changed on being saved.");
    if (problemsOf(rules, fewForces()).empty())
        use(Record(openBattle({}, rules, fewForces(), 1)));
}

void readCards(const QByteArray& bytes) {
    readHandful(decodeText(bytes));
    for (const char* id : {"numbers", "pack"}) {
        Record record(openBattle({}, *findBuiltIn(id), fewForces(), 1));
        replay(record, decodeText(bytes));
    }
}

void readAPhoto(const QByteArray& bytes) {
    QTemporaryFile file;
    if (file.open() && file.write(bytes) == bytes.size() && file.flush())
        readPhoto(file.fileName(), 100);
}

const std::map<QByteArray, void (*)(const QByteArray&)>& readers() {
    static const std::map<QByteArray, void (*)(const QByteArray&)> all{
        {"game",
         [](const QByteArray& bytes) {
             std::visit([](auto record) { use(std::move(record)); }, parseGame(bytes));
         }},
        {"rules", readRuleSet},
        {"map",
         [](const QByteArray& bytes) {
             const campaign::Map map = parseMap(bytes);
             campaign::Terms terms{{.foothold = true, .fog = true}, usualNations(map)};
             terms.nations.front().computer = campaign::Skill::Cautious;
             use(CampaignRecord(openingOf({}, openCampaign(map, terms), 1)));
         }},
        {"scenario",
         [](const QByteArray& bytes) {
             use(Record(solo::openBattle({}, *findBuiltIn("numbers-twin"), fewForces(), 1,
                                         {{{{.side = SideId::Black, .blinds = true, .secretStrengths = true}},
                                           builtInOrderTables().front()},
                                          parseScenario(bytes)})));
         }},
        {"orders",
         [](const QByteArray& bytes) {
             use(Record(solo::openBattle({}, *findBuiltIn("numbers-twin"), fewForces(), 1,
                                         {{{{SideId::Black}}, parseOrderTables(bytes)}})));
         }},
        {"army", [](const QByteArray& bytes) { armyText(parseArmy(bytes)); }},
        {"generals", [](const QByteArray& bytes) { generalsText(parseGenerals(bytes)); }},
        {"list", [](const QByteArray& bytes) { checkHasUnits(readList(openList(bytes))); }},
        {"sticks", [](const QByteArray& bytes) { readSticks(bytes); }},
        {"assets", [](const QByteArray& bytes) { readAssets(bytes); }},
        {"ferocity", [](const QByteArray& bytes) { readFerocity(bytes); }},
        {"cards", readCards},
        {"photo", readAPhoto}};
    return all;
}

} // namespace
} // namespace galloper

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto reader = galloper::readers().at(qgetenv("GALLOPER_READER"));
    try {
        reader(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const galloper::FileError& refusal) {
        if (refusal.cause.isEmpty())
            qFatal("Refused without a cause.");
    }
    return 0;
}
