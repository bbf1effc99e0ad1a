#include "ui/paper/appendix.h"

#include "core/match.h"
#include "ui/paper/battle_figures.h"
#include "ui/paper/wordings.h"
#include "ui/words/play/friction.h"
#include "ui/words/report/summary.h"
#include "ui/words/rules/statement.h"

namespace galloper {
namespace {

std::vector<Sentence> numbered(const QStringList& texts, const QString& key) {
    std::vector<Sentence> sentences;
    for (const QString& text : texts)
        sentences.push_back({text, key + num(count(sentences) + 1)});
    return sentences;
}

class AppendixWriter {
public:
    AppendixWriter(Document& document, const Account& account)
        : document_(document), account_(account), annotations_(account.annotations) {}

    void write() {
        const std::size_t start = document_.blocks.size();
        if (account_.view.turn > 0 && opens(Section::Totals, Words::tr("Totals")))
            addTotals();
        if (const QStringList lines = countdownAccount(account_.view);
            !lines.isEmpty() && opens(Section::Countdown, sectionName(Section::Countdown)))
            sayEach(numbered(lines, "countdown "), "countdown ");
        if (opens(Section::Rules, sectionName(Section::Rules)))
            addRules();
        if (account_.view.turn > 0 &&
            opens(annotations_.shows(Section::Turns) ? Section::Turns : Section::Cards,
                  sectionName(Section::Turns)))
            for (const TurnLog& turn : account_.turns)
                addTurn(turn);
        if (document_.blocks.size() > start)
            document_.blocks.insert(document_.blocks.begin() + static_cast<std::ptrdiff_t>(start),
                                    Document::Heading{{Words::tr("Appendix")}, 1});
        // It would give away every card to come, and the opponent's plan.
        if (account_.view.result.ended)
            say({{Words::tr("Recorded with Galloper. The seed was %1.").arg(account_.seed), "seed"}},
                Style::Aside);
    }

private:
    using Style = Document::Paragraph::Style;

    bool opens(Section section, const QString& heading) {
        if (annotations_.shows(section))
            document_.heading(heading);
        return annotations_.shows(section);
    }

    void say(const std::vector<Sentence>& sentences, Style style = Style::Plain) {
        if (std::vector<Sentence> own = reworded(sentences, annotations_); !own.empty())
            document_.blocks.emplace_back(Document::Paragraph{std::move(own), style});
    }

    /// A paragraph each, and then any that the player wrote for lines that are no longer there.
    void sayEach(const std::vector<Sentence>& sentences, const QString& keyStart) {
        for (const std::vector<Sentence>& some :
             {sentences, otherWordings(annotations_, keyStart, sentences)})
            for (const Sentence& sentence : some)
                say({sentence}, sentence.text.startsWith(u' ') ? Style::Aside : Style::Plain);
    }

    void addTotals() {
        QList<QStringList> totals = totalsOf(account_);
        if (std::ranges::count(account_.view.log.totals.values, 0, &Figures::cards) == mostSides)
            for (QStringList& row : totals)
                row = {row[0], row[2]};
        document_.blocks.emplace_back(Document::Table{totals});
        if (const QList<QStringList> runs = longestRuns(account_); !runs.isEmpty()) {
            document_.heading(Words::tr("Longest runs"), 3);
            document_.blocks.emplace_back(Document::Table{runs});
        }
    }

    /// A set that was only tinkered with is stated once, and after that only by what changed.
    void addRules() {
        const std::vector<Spell<Shared<RuleSet>>> spells = rulesInForce(account_);
        const RuleSet* before = nullptr;

        for (const auto& [rules, first, last] : spells) {
            document_.blocks.emplace_back(
                Document::Heading{{dotted({ruleText(rules->name), ruleText(rules->designer)})},
                                  3,
                                  spells.size() > 1 ? turnsName(first, last) : QString()});
            const QString change = before ? changeText(*before, *rules) : QString();
            const QString key = !before ? QString("rules ") : "record of rules " + num(first) + u'.';
            sayEach(numbered(change.isEmpty() ? statementOf(*rules) : QStringList{change}, key), key);

            before = &*rules;
        }
    }

    void addTurn(const TurnLog& turn) {
        const bool inWords = annotations_.shows(Section::Turns);
        const Summary::Turn told = turnSummary(account_, turn);
        std::vector<Sentence> remarks;
        for (const auto& [place, text] :
             inWords ? remarksOf(*account_.view.forces, turn) : std::vector<std::pair<int, QString>>{}) {
            // One that the player removed under release 0.1 stays out.
            const auto released = annotations_.wordings.find(
                QString("turn %1 remark %2").arg(turn.number).arg(place + 1).toStdString());
            if (released == annotations_.wordings.end() || !released->second.empty())
                remarks.push_back({text, QString("record %1.%2").arg(turn.number).arg(place + 1)});
        }
        if (turn.plays.empty() && remarks.empty())
            return;
        document_.blocks.emplace_back(Document::Heading{{told.title}, 3, told.figures});
        if (annotations_.shows(Section::Cards))
            for (Document::Picture& strip : cardStrips(account_.view.forces, turn)) {
                strip.keyFollows = !remarks.empty();
                document_.blocks.emplace_back(std::move(strip));
            }
        if (inWords)
            std::ranges::copy(numbered(told.asides, "record " + num(turn.number) + " aside "),
                              std::back_inserter(remarks));
        say(remarks, Style::Aside);
        if (inWords)
            say(numbered(told.orders, "record " + num(turn.number) + " order "), Style::Aside);
    }

    Document& document_;
    const Account& account_;
    const Annotations& annotations_;
};

} // namespace

void addAppendix(Document& document, const Account& account) {
    AppendixWriter(document, account).write();
}

} // namespace galloper
