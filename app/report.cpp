#include "app/output.h"
#include "ui/art/album.h"
#include "ui/paper/exports.h"
#include "ui/words/names.h"

#include <QFileInfo>

namespace galloper {

void report(Call& call) {
    call.addPositionalArgument("BATTLE", Cli::tr("A saved battle."));
    call.addOptions(
        {{{"o", "output"},
          Cli::tr("Write the report to a .pdf, .html or .md file, or the step log to a .csv file."),
          "FILE"},
         paperOption(),
         jsonOption()});
    if (!call.read(1, 1))
        return;
    const QString output = call.value("output");
    if (call.isSet("output") && !isReportName(output))
        throw WrongCall(
            Cli::tr("-o takes a file whose name ends in .pdf, .html, .md or .csv, not '%1'.").arg(output));
    if (call.isSet("output") && QFileInfo(output) == QFileInfo(call.word(0)))
        throw WrongCall(Cli::tr("-o names the battle itself, which would be lost."));

    const QPageSize paper = paperFrom(call);
    const Record record = Record::read(call.word(0));
    rememberPictures(record.pictures());
    if (record.tornLine())
        complain(Cli::tr("%1: line %2 was cut short. Everything before it was read.")
                     .arg(call.word(0), num(*record.tornLine())));
    if (call.isSet("output"))
        writeReport(record.game(), output, paper);
    if (call.isSet("json"))
        printTurns(call, record.game());
    else if (!call.isSet("output"))
        printSummary(record.game());
}

} // namespace galloper
