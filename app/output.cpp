#include "app/output.h"

#include "core/files/journal.h"
#include "core/files/notation.h"
#include "core/forces/army.h"
#include "ui/art/album.h"
#include "ui/words/report/narrative.h"
#include "ui/words/report/summary.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace galloper {
namespace {

constexpr int lineWidth = 100;

QString wrapped(const QString& text) {
    QStringList lines{"  "};
    for (const QString& word : text.simplified().split(u' ')) {
        if (lines.back().size() + word.size() > lineWidth)
            lines << "  ";
        lines.back() += (lines.back().size() > 2 ? " " : "") + word;
    }
    return lines.join(u'\n').replace(QChar::Nbsp, u' ') + u'\n';
}

QString turnsText(const Summary& summary) {
    QString text;
    for (const Summary::Turn& turn : summary.turns) {
        QStringList cards;
        for (const Summary::Item& card : turn.cards)
            cards << card.text;
        text += dotted({turn.title, turn.figures}) + u'\n';
        for (const QString& line : {cards.join(u", "), (turn.remarks + turn.asides + turn.notes).join(u' ')})
            text += line.isEmpty() ? QString() : wrapped(line);
        for (const QString& order : turn.orders)
            text += wrapped(order);
    }
    return text;
}

QJsonObject figuresJson(const Forces& forces, const BySide<Figures>& figures) {
    QJsonObject sides;
    for (const SideId side : forces.sideIds())
        sides[notationFor(side).toLower()] = QJsonObject{{"cards", figures[side].cards},
                                                         {"activations", figures[side].activations},
                                                         {"longest_run", figures[side].longestRun},
                                                         {"biggest_run", figures[side].biggestRun}};
    return sides;
}

QJsonObject turnsJson(const Account& account) {
    const Forces& forces = *account.view.forces;
    QJsonArray turns;
    for (const TurnLog& turn : account.turns) {
        if (!turn.plays.empty())
            turns.append(QJsonObject{{"drawn", QJsonArray::fromStringList(notationFor(forces, turn))},
                                     {"sides", figuresJson(forces, turn.figures)}});
    }
    return {{"turns", turns}, {"total", figuresJson(forces, account.view.log.totals)}};
}

} // namespace

QString tableText(const QList<QStringList>& rows, Qt::Alignment afterFirstColumn) {
    std::map<int, qsizetype> widths;
    for (const QStringList& row : rows)
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (QStringList row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            if (column > 0 && afterFirstColumn == Qt::AlignRight)
                row[column] = row[column].rightJustified(widths[column]);
            else if (column + 1 < row.size())
                row[column] = row[column].leftJustified(widths[column]);
        }
        text += row.join(u"  ") + u'\n';
    }
    return text;
}

void printTurns(const Call& call, const Account& account, const QJsonObject& opponents) {
    if (call.isSet("json")) {
        QJsonObject json = turnsJson(account);
        if (!opponents.isEmpty())
            json[u"opponent"] = opponents;
        print(QJsonDocument(json).toJson());
        return;
    }
    const Summary summary = summaryOf(account);
    print((turnsText(summary) + u'\n' + tableText(summary.totals, Qt::AlignRight)).toUtf8());
}

void printSummary(const Account& account) {
    const Summary summary = summaryOf(account);
    QStringList sections{summary.title + u'\n' +
                         dotted({summary.dateline, Words::tr("seed %1").arg(account.seed)}) + u'\n'};
    if (!summary.result.isEmpty())
        sections << summary.result + u'\n';
    QStringList close;
    for (const Narrative narrative = narrativeOf(account);
         const std::vector<Sentence>& part : {narrative.verdict, narrative.crisis, narrative.luck})
        for (const Sentence& sentence : part)
            close << sentence.text;
    sections << tableText(summary.totals, Qt::AlignRight) + wrapped(close.join(u' '));
    for (const Summary::Force& force : summary.forces) {
        QString text = force.title + u'\n' + wrapped(force.commander);
        for (Summary::Group command : force.commands) {
            for (QStringList& unit : command.units)
                unit.front().prepend(u"    ");
            text += wrapped(command.name) + tableText(command.units, Qt::AlignLeft);
        }
        sections << text;
    }
    sections << Words::tr("%1: %2").arg(Words::tr("Rules in force"), summary.rulesName) + u'\n' +
                    wrapped(summary.rules.join(u' '));
    if (!summary.countdown.isEmpty())
        sections << summary.countdown.join(u'\n') + u'\n';
    if (!summary.runs.isEmpty())
        sections << Words::tr("Longest runs") + u'\n' + tableText(summary.runs, Qt::AlignRight);
    sections << turnsText(summary);
    print(sections.join(u'\n').toUtf8());
}

QJsonObject distributionJson(const Distribution& odds) {
    QJsonObject chances;
    for (const auto& [value, chance] : odds.p)
        if (chance > 0)
            chances[num(value)] = chance;
    return {{"mean", odds.mean()}, {"p", chances}};
}

QCommandLineOption saveOption() {
    return {"save", Cli::tr("Save the battle. A file that is already there is kept as FILE.bak."), "FILE"};
}

void saveIfAsked(const Call& call, Record& record) {
    if (!call.isSet("save"))
        return;
    record.keep(storedFor(picturesIn(record.game().battle())));
    Journal(call.value("save")).saveAs(record.text());
}

std::string titleFrom(const Call& call, const RuleSet& rules) {
    if (call.isSet("save") && call.value("save").isEmpty())
        throw WrongCall(Cli::tr("--save needs a file name."));
    const QString name = QFileInfo(call.value("save")).completeBaseName();
    return name.isEmpty() ? rules.name : name.toStdString();
}

} // namespace galloper
