#include "app/output.h"
#include "ui/paper/paper.h"

#include <QFileInfo>

namespace galloper {

void report(Call& call) {
    call.addPositionalArgument("BATTLE", Cli::tr("A saved battle."));
    call.addOptions({{{"o", "output"}, Cli::tr("Write the summary to a .pdf file."), "FILE"}, jsonOption()});
    if (!call.read(1, 1))
        return;
    const QString output = call.value("output");
    if (call.isSet("output") && !output.endsWith(u".pdf", Qt::CaseInsensitive))
        throw WrongCall(Cli::tr("-o takes a file whose name ends in .pdf, not '%1'.").arg(output));
    if (call.isSet("output") && QFileInfo(output) == QFileInfo(call.word(0)))
        throw WrongCall(Cli::tr("-o names the battle itself, which would be lost."));

    const Record record = Record::read(call.word(0));
    if (record.tornLine())
        complain(Cli::tr("%1: line %2 was cut short. Everything before it was read.")
                     .arg(call.word(0), num(*record.tornLine())));
    if (call.isSet("output"))
        Paper(summaryOf(record.game())).writePdf(output);
    if (call.isSet("json"))
        printTurns(call, record.game());
    else if (!call.isSet("output"))
        printSummary(record.game());
}

} // namespace galloper
