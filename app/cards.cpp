#include "app/call.h"
#include "app/rule_options.h"
#include "ui/paper/cut_sheets.h"
#include "ui/words/names.h"

namespace galloper {

void cards(Call& call) {
    call.addPositionalArgument("RULES", Cli::tr("A built-in id or a rules file."));
    call.addOptions({{{"o", "output"}, Cli::tr("The .pdf file to write."), "FILE"},
                     {"size", Cli::tr("poker (the default), small or chit."), "SIZE", "poker"},
                     {"backs", Cli::tr("Follow each page with its backs, for duplex printing.")},
                     paperOption()});
    addForceOptions(call);
    addRuleOptions(call);
    if (!call.read(1, 1))
        return;
    if (!call.value("output").endsWith(u".pdf", Qt::CaseInsensitive))
        throw WrongCall(Cli::tr("-o takes a file whose name ends in .pdf."));
    const auto size = static_cast<CardSize>(call.choice("size", {"poker", "small", "chit"}));
    const QPageSize paper = paperFrom(call);
    const RuleSet rules = rulesFrom(call);
    const Forces forces = forcesFrom(call, rules);
    checkPlayable(call, rules, forces);
    const std::vector<PieceSet> pieces =
        inFile(call.word(0), [&] { return deckPieces(rules, forces, size); });
    if (pieces.front().pieces.empty())
        throw FileError(call.word(0), Cli::tr("these rules have no cards"));
    CutSheets(ruleText(rules.name), pieces, call.isSet("backs") ? Backs::Duplex : Backs::None, paper)
        .writePdf(call.value("output"));
}

} // namespace galloper
