#include "app/output.h"
#include "core/files/campaign_file.h"
#include "core/files/schema_campaign.h"
#include "core/files/series.h"
#include "ui/art/album.h"
#include "ui/paper/exports.h"
#include "ui/paper/series_report.h"
#include "ui/prompts/unit_hiding.h"
#include "ui/session/series.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/names.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace galloper {

namespace {

bool isPictureName(const QString& path) {
    return path.endsWith(u".png", Qt::CaseInsensitive);
}

void answer(const Call& call, const Record& record, const QPageSize& paper) {
    rememberStored(record.pictures());
    const Account account = withoutUnseen(accountFor(record.game(), theRoom));
    const auto size = static_cast<ReportSize>(call.choice("size", {"summary", "story", "full"}));
    if (call.isSet("series"))
        writeDocument(seriesReport(seriesAround(record.game(), gamesIn(QFileInfo(call.word(0)).path()))),
                      call.value("output"), paper);
    else if (call.isSet("output"))
        writeReport(account, call.value("output"), size, paper);
    if (call.isSet("json"))
        printTurns(call, account);
    else if (!call.isSet("output"))
        printSummary(account);
}

void answer(const Call& call, const CampaignRecord& record, const QPageSize& paper) {
    using campaign::Power;
    const campaign::Campaign& war = record.history().campaign();
    if (call.isSet("series") || isPictureName(call.value("output")))
        throw WrongCall(Cli::tr("--series and .png are for a battle, and this is a campaign."));
    if (call.isSet("output"))
        writeReport(record.history(), call.value("output"), paper);
    if (call.isSet("json")) {
        const std::optional<Power> winner = war.go.ending ? war.go.ending->winner : std::nullopt;
        QJsonObject resources;
        for (const Power power : war.powers())
            resources[savedName(power)] = resourcesHeld(war, power);
        print(QJsonDocument(QJsonObject{{"turn", war.go.turn},
                                        {"ended", war.go.ending.has_value()},
                                        {"winner", winner ? QJsonValue(savedName(*winner)) : QJsonValue()},
                                        {"resources", resources}})
                  .toJson());
    } else if (!call.isSet("output")) {
        printLine(qs(record.history().title()) + u'\n' + standingText(war) + u'\n');
        print(tableText(battlesOf(record.history()), Qt::AlignLeft).toUtf8());
    }
}

} // namespace

void report(Call& call) {
    call.addPositionalArgument("BATTLE", Cli::tr("A saved battle or campaign."));
    call.addOptions(
        {{{"o", "output"},
          Cli::tr("Write the report to a .pdf, .html, .md or .bbcode file, one picture of it to a .png file, "
                  "or the step log to a .csv file."),
          "FILE"},
         {"size", Cli::tr("summary (one page), story, or full (the default: the story and its appendix)."),
          "SIZE", "full"},
         {"series", Cli::tr("Report on the whole series, from the battles in the same folder.")},
         paperOption(),
         jsonOption()});
    if (!call.read(1, 1))
        return;
    const QString output = call.value("output");
    if (call.isSet("series") && !isDocumentName(output))
        throw WrongCall(
            Cli::tr("--series needs -o, with a file whose name ends in .pdf, .html, .md or .bbcode."));
    if (call.isSet("output") && !isDocumentName(output) && !isPictureName(output) &&
        !output.endsWith(u".csv", Qt::CaseInsensitive))
        throw WrongCall(
            Cli::tr("-o takes a file whose name ends in .pdf, .html, .md, .bbcode, .png or .csv, not '%1'.")
                .arg(output));
    if (call.isSet("output") && QFileInfo(output) == QFileInfo(call.word(0)))
        throw WrongCall(Cli::tr("-o names the battle itself, which would be lost."));

    const QPageSize paper = paperFrom(call);
    const SavedGame game = readGame(call.word(0));
    if (const std::optional<int> line = textOf(game).tornLine())
        complain(Cli::tr("%1: line %2 was cut short. Everything before it was read.")
                     .arg(call.word(0), num(*line)));
    std::visit([&](const auto& record) { answer(call, record, paper); }, game);
}

} // namespace galloper
