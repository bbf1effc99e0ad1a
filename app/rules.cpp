#include "app/output.h"
#include "app/rule_options.h"
#include "core/files/rules_file.h"
#include "ui/words/play/objections.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace galloper {

void listRules(Call& call) {
    call.addPositionalArgument("RULES", Cli::tr("A built-in id or a rules file, to print as a rules file."),
                               "[RULES]");
    call.addOption(jsonOption());
    addRuleOptions(call);
    if (!call.read(0, 1))
        return;
    if (!call.positionalArguments().isEmpty()) {
        const RuleSet rules = rulesFrom(call);
        if (const std::vector<Problem> problems = problemsOf(rules); !problems.empty())
            throw FileError(call.word(0), problemText(rules, problems.front()));
        print(rulesText(rules));
        return;
    }
    for (const QString& option : call.optionNames())
        if (option != u"json")
            throw WrongCall(Cli::tr("--%1 needs a rule set to adjust.").arg(option));

    QJsonArray json;
    QList<QStringList> rows;
    for (const RuleSet& rules : builtInRules()) {
        json.append(QJsonObject{{"id", qs(rules.id)}, {"name", qs(rules.name)}});
        rows << QStringList{qs(rules.id), ruleText(rules.name), ruleText(rules.designer)};
    }
    print(call.isSet("json") ? QJsonDocument(json).toJson() : tableText(rows, Qt::AlignLeft).toUtf8());
}

} // namespace galloper
