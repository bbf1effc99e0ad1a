#include "ui/paper/battle_report.h"

#include "core/match.h"
#include "ui/paper/appendix.h"
#include "ui/paper/battle_figures.h"
#include "ui/paper/battle_tables.h"
#include "ui/paper/briefing.h"
#include "ui/paper/wordings.h"
#include "ui/words/play/solo.h"
#include "ui/words/report/summary.h"

#include <ranges>

namespace galloper {

namespace {

/// A note, a photo or a rewritten sentence.
struct OwnPiece {
    Spot spot;
    std::variant<Sentence, Document::Picture> what;
};

/// In the order of the battle. Those of a turn that has been undone go with the last.
std::vector<OwnPiece> notesAndPhotos(const Account& account) {
    std::vector<OwnPiece> pieces;
    if (!account.annotations.shows(Section::Notes))
        return pieces;
    for (const Note& note : account.annotations.notes | std::views::values) {
        if (std::optional<Document::Picture> photo = photoPicture(note))
            pieces.push_back({note.spot, std::move(*photo)});
        else if (!note.text.empty())
            pieces.push_back({note.spot, Sentence{qs(note.text), keyOf(note)}});
    }
    std::ranges::stable_sort(pieces, {}, &OwnPiece::spot);
    return pieces;
}

bool isPhoto(const OwnPiece& piece) {
    return is<Document::Picture>(piece.what);
}

class ReportWriter {
public:
    ReportWriter(const Account& account, ReportSize size)
        : account_(account), annotations_(account.annotations), forces_(*account.view.forces), size_(size),
          narrative_(narrativeOf(account)), strays_(strayWordings(annotations_, narrative_)),
          pieces_(notesAndPhotos(account)),
          document_{qs(account.title),
                    {},
                    sideColours(forces_),
                    size == ReportSize::Summary ? Document::Fit::OnePage : Document::Fit::Flow} {
        if (const auto lead = std::ranges::find_if(pieces_, isPhoto); lead != pieces_.end()) {
            lead_ = std::get<Document::Picture>(lead->what);
            pieces_.erase(lead);
        }
        for (const StrayWording& stray : strays_)
            if (stray.belongs == StrayWording::Belongs::InTurn)
                pieces_.push_back({stray.spot, stray.sentence});
        std::ranges::stable_sort(pieces_, {}, &OwnPiece::spot);
        for (OwnPiece& piece : pieces_)
            piece.spot.turn = std::min(piece.spot.turn, account.view.turn);
        if (size == ReportSize::Summary)
            std::erase_if(pieces_, isPhoto);
    }

    Document write() {
        addTitle();
        addScenario();
        addOpening();
        addCharts();
        if (size_ != ReportSize::Summary || summaryHasRoomForChapters())
            for (const Narrative::Chapter& chapter : narrative_.chapters)
                addChapter(chapter);
        addClose();
        addPlans();
        if (size_ != ReportSize::Summary && annotations_.shows(Section::Forces)) {
            document_.blocks.emplace_back(
                Document::Heading{{sectionName(Section::Forces)},
                                  2,
                                  usesStrength(forces_) ? Words::tr("Strength left") : QString()});
            std::ranges::copy(ordersOfBattle(account_), std::back_inserter(document_.blocks));
        }
        if (size_ == ReportSize::Full)
            addAppendix(document_, account_);
        return std::move(document_);
    }

private:
    using Style = Document::Paragraph::Style;
    using Sentences = std::vector<Sentence>;

    void say(const std::vector<Sentences>& parts, Style style = Style::Plain, const QString& tag = {}) {
        Sentences all;
        for (const Sentences& part : parts)
            std::ranges::copy(reworded(part, annotations_), std::back_inserter(all));
        if (!all.empty())
            document_.blocks.emplace_back(Document::Paragraph{std::move(all), style, tag});
    }

    Sentences ifShown(Section section, const Sentences& sentences) const {
        return annotations_.shows(section) ? sentences : Sentences{};
    }

    Sentences strays(StrayWording::Belongs where) const {
        Sentences sentences;
        for (const StrayWording& stray : strays_)
            if (stray.belongs == where)
                sentences.push_back(stray.sentence);
        return sentences;
    }

    std::span<const OwnPiece> piecesOf(int first, int last) const {
        const auto turnOf = [](const OwnPiece& piece) { return piece.spot.turn; };
        return {std::ranges::lower_bound(pieces_, first, {}, turnOf),
                std::ranges::upper_bound(pieces_, last, {}, turnOf)};
    }

    void addPieces(std::span<const OwnPiece> pieces, bool withTurns) {
        for (int named = 0; const OwnPiece& piece : pieces) {
            if (const auto* photo = std::get_if<Document::Picture>(&piece.what))
                document_.blocks.emplace_back(*photo);
            else
                say({{std::get<Sentence>(piece.what)}}, Style::Note,
                    withTurns && std::exchange(named, piece.spot.turn) != piece.spot.turn
                        ? turnsName(piece.spot.turn, piece.spot.turn)
                        : QString());
        }
    }

    void addTitle() {
        document_.heading(document_.title, 1);
        say({{{datelineOf(account_), "dateline"}}}, Style::Aside);
        say({{{resultText(account_.view), "result"}}}, Style::Lead);
        if (lead_)
            document_.blocks.emplace_back(*lead_);
        if (annotations_.shows(Section::Commanders))
            document_.blocks.emplace_back(commandersPicture(account_));
    }

    void addOpening() {
        addPieces(piecesOf(0, 0), false);
        say({narrative_.opening, ifShown(Section::Countdown, narrative_.countdown),
             strays(StrayWording::Belongs::InOpening)});
    }

    void addScenario() {
        const View& view = account_.view;
        if (!view.mission)
            return;
        const solo::Scenario& scenario = *view.mission->scenario;
        const QStringList text = briefingText(view);
        Sentences briefing;
        for (const QString& paragraph : size_ == ReportSize::Summary ? text.mid(0, text.size() - 1) : text)
            briefing.push_back({paragraph, "briefing " + num(count(briefing))});
        say({briefing}, Style::Plain, ruleText(scenario.title));
        if (size_ == ReportSize::Summary)
            return;
        document_.blocks.emplace_back(briefingPicture(view, {Document::width, 330}));
        for (const Edge edge : bothEdges)
            if (const QString secret = secretBriefing(view, edge); !secret.isEmpty())
                say({{{secret, "secret " + num(static_cast<int>(edge))}}}, Style::Note,
                    Words::tr("Only for %1").arg(teamName(*view.forces, view.mission->sideAt(edge))));
    }

    void addPlans() {
        for (const solo::Opponent& opponent : account_.view.opponents) {
            const QStringList text = planAccount(account_.view, opponent);
            if (!text.isEmpty() && size_ != ReportSize::Summary)
                document_.heading(Words::tr("The enemy's plan"));
            Sentences sentences;
            for (const QString& line : size_ == ReportSize::Summary ? text.mid(0, 1) : text)
                sentences.push_back(
                    {line, QString("plan %1.%2").arg(indexOf(opponent.side)).arg(count(sentences))});
            for (const Sentence& sentence : sentences)
                say({{sentence}});
        }
    }

    void addCharts() {
        std::vector<Narrative::Mark> marks =
            annotations_.shows(Section::TurningPoints) ? narrative_.marks : std::vector<Narrative::Mark>{};
        std::erase_if(marks, [this](const Narrative::Mark& mark) {
            return reworded({mark.legend}, annotations_).empty();
        });
        const std::vector<Chart> charts = battleCharts(account_, narrative_.story, marks);
        if (charts.empty() || !annotations_.shows(Section::Chart))
            return;
        Document::Picture picture = chartsPicture(charts);
        picture.keyFollows = !marks.empty();
        document_.blocks.emplace_back(std::move(picture));
        Sentences key;
        for (char16_t circled = u'①'; const Narrative::Mark& mark : marks)
            key.push_back(
                {QChar(circled++) + QString(QChar::Nbsp) + reworded({mark.legend}, annotations_).front().text,
                 mark.legend.key});
        if (!key.empty())
            document_.blocks.emplace_back(Document::Paragraph{key, Style::Aside});
    }

    /// So long as the page need not be shrunk much for them.
    bool summaryHasRoomForChapters() const {
        constexpr int mostLetters = 1700;
        constexpr int lettersForAHeading = 200;
        qsizetype letters = 0;
        for (const Narrative::Chapter& chapter : narrative_.chapters) {
            letters += lettersForAHeading;
            for (const Sentence& sentence : reworded(chapter.sentences, annotations_))
                letters += sentence.text.size();
        }
        for (const OwnPiece& piece : pieces_)
            letters += std::get<Sentence>(piece.what).text.size() + (lettersForAHeading / 2);
        return !lead_ && letters <= mostLetters;
    }

    void addChapter(const Narrative::Chapter& chapter) {
        const std::span<const OwnPiece> pieces = piecesOf(chapter.first, chapter.last);
        const Sentences told = reworded(ifShown(Section::Turns, chapter.sentences), annotations_);
        if (told.empty() && pieces.empty())
            return;
        const Sentences heading = reworded(ifShown(Section::Turns, {chapter.heading}), annotations_);
        const QString turns = turnsName(chapter.first, chapter.last);
        document_.blocks.emplace_back(heading.empty() ? Document::Heading{{turns}}
                                                      : Document::Heading{heading.front(), 2, turns});
        // The player's words come first, but no photo may part the heading from its paragraph.
        const auto firstPhoto = std::ranges::find_if(pieces, isPhoto);
        addPieces({pieces.begin(), firstPhoto}, chapter.first != chapter.last);
        say({told});
        addPieces({firstPhoto, pieces.end()}, chapter.first != chapter.last);
    }

    void addClose() {
        if (account_.view.turn == 0)
            return;
        document_.heading(account_.view.result.ended ? Words::tr("The outcome") : Words::tr("As it stands"));
        // A player who has struck out the result does not want it told.
        const bool secret = account_.view.result.ended &&
                            reworded({{resultText(account_.view), "result"}}, annotations_).empty();
        say({secret ? Sentences{} : narrative_.verdict, ifShown(Section::TurningPoints, narrative_.crisis)});
        if (narrative_.story.whole.hasLosses() && annotations_.shows(Section::Forces))
            document_.blocks.emplace_back(
                lossesTable(forces_, size_ == ReportSize::Summary ? LossesBy::Side : LossesBy::Command));
        say({ifShown(Section::Forces, narrative_.fates), narrative_.mentions,
             ifShown(Section::Totals, narrative_.luck), strays(StrayWording::Belongs::InClose)});
        if (is<Document::Heading>(document_.blocks.back()))
            document_.blocks.pop_back();
    }

    const Account& account_;
    const Annotations& annotations_;
    const Forces& forces_;
    ReportSize size_;
    Narrative narrative_;
    std::vector<StrayWording> strays_;
    std::vector<OwnPiece> pieces_;
    std::optional<Document::Picture> lead_;
    Document document_;
};

} // namespace

Document battleReport(const Account& account, ReportSize size) {
    return ReportWriter(account, size).write();
}

std::optional<Document::Picture> leadPhoto(const Account& account) {
    const std::vector<OwnPiece> pieces = notesAndPhotos(account);
    const auto first = std::ranges::find_if(pieces, isPhoto);
    return first == pieces.end() ? std::nullopt : std::optional(std::get<Document::Picture>(first->what));
}

} // namespace galloper
