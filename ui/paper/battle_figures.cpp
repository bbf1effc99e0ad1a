#include "ui/paper/battle_figures.h"

#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/play_art.h"
#include "ui/paper/wordings.h"
#include "ui/words/play/happenings.h"

#include <numeric>

namespace galloper {
namespace {

/// What is shown of a side beside its colour.
struct Leader {
    SideLook look;
    QString side;
    std::optional<General> general;
    QString grade;
    QString after; ///< His fate, and who followed him.
};

Leader leaderOf(const Account& account, SideId side) {
    const Forces& forces = *account.view.forces;
    const std::vector<Spell<General>> spells = commandersOf(account, side);
    Leader leader{lookOf(forces, side), dotted({sideTitle(forces, side), playedBy(forces[side].player)})};
    if (spells.empty())
        return leader;
    const General& first = spells.front().thing;
    leader.general = first;
    leader.grade = gradeLine(*account.view.rules, first.stars);
    QStringList after{first.fall ? fateName(first.fall->fate) : QString()};
    for (const Spell<General>& spell : std::span(spells).subspan(1))
        after << Words::tr("%1 from turn %2").arg(named(spell.thing.name), num(spell.first));
    leader.after = dotted(after);
    return leader;
}

void drawLeader(QPainter& painter, const QRectF& box, const Leader& leader) {
    const QRectF portrait(box.x() + 1, box.y() + 4, 60, 60);
    const QRectF line(box.x() + 72, box.y() + 2, box.width() - 82, 18);
    if (!leader.general) {
        fillRounded(painter, portrait, 8, leader.look.banner);
        drawEmblem(painter, squareAt(portrait.center(), 32), leader.look, leader.look.onBanner);
        drawWrapped(painter, {line.x(), portrait.y(), line.width(), 60}, leader.side,
                    {theme::serif(19), leader.look.ink, Qt::AlignVCenter, 7});
        return;
    }
    drawPortrait(painter, portrait, *leader.general, leader.look.banner);
    drawEmblem(painter, squareAt({line.x() + 6, line.center().y()}, 12), leader.look, leader.look.ink);
    drawLine(painter, line.adjusted(16, 0, 0, 0), leader.side,
             {theme::sans(12, QFont::Bold), leader.look.ink, Qt::AlignLeft, 7});
    drawWrapped(painter, {line.x(), line.y() + 17, line.width(), 28}, qs(leader.general->name),
                {theme::serif(17), Qt::black, Qt::AlignVCenter, 7});
    const qreal end = drawStars(painter, {line.x(), line.y() + 54}, 10, leader.general->stars, Qt::black,
                                QColor(0xcc, 0xcc, 0xcc));
    drawWrapped(painter, {end + 6, line.y() + 42, line.right() - end, 25},
                leader.after.isEmpty() ? leader.grade : leader.after,
                {theme::sans(11), theme::softInk, Qt::AlignVCenter, 8});
}

/// Where each moment of a battle lies along the bottom of a chart: card by card, or turn by turn in a long
/// one.
class TimeAxis {
public:
    explicit TimeAxis(const std::vector<TurnLog>& turns) {
        constexpr int mostTurnsByCard = 60;
        for (const TurnLog& turn : turns)
            starts_.push_back(starts_.back() + (count(turns) > mostTurnsByCard ? std::min(1, turn.number)
                                                                               : count(turn.plays)));
    }

    int at(Spot spot) const {
        return starts_[spot.turn] + std::min(spot.plays, starts_[spot.turn + 1] - starts_[spot.turn]);
    }
    int end() const { return starts_.back(); }

    Chart chart(const QString& title) const {
        Chart chart{.title = title, .across = Words::tr("Turn"), .shape = Chart::Shape::Lines};
        for (int turn = 1; turn + 1 < count(starts_); ++turn)
            chart.names[(starts_[turn] + starts_[turn + 1] + 1) / 2] = num(turn);
        return chart;
    }

    /// A running total, from the changes to it.
    std::map<int, double> summed(double start, std::map<int, double> changes) const {
        for (int x = 0; x <= end(); ++x)
            start = changes[x] += start;
        return changes;
    }

private:
    std::vector<int> starts_{0};
};

/// With two teams, the first one's lead. With more, each one's activations less their average.
Chart ebbAndFlow(const Account& account, const Story& story, const TimeAxis& timeline) {
    const Forces& forces = *account.view.forces;
    const bool two = story.teams.size() == 2;
    Chart chart = timeline.chart(two ? Words::tr("The lead in activations")
                                     : Words::tr("Activations, against the average"));
    chart.percent = false;
    for (const SideId team : std::span(story.teams).first(two ? 1 : story.teams.size())) {
        std::map<int, double> changes;
        for (const TurnLog& turn : account.turns) {
            for (int place = 0; const Play& play : turn.plays) {
                const double own = play.side && teamOf(forces, *play.side) == team ? 1 : 0;
                changes[timeline.at({turn.number, ++place})] += (play.worth ? play.worth->activations : 0) *
                                                                (own - (1.0 / count(story.teams))) *
                                                                (two ? 2 : 1);
            }
        }
        chart.series.push_back({teamName(forces, team), timeline.summed(0, std::move(changes)),
                                two ? theme::blackInk : lookOf(forces, team).ink});
    }
    const auto ahead = [&](SideId team) {
        return Chart::Half{Words::tr("%1 ahead").arg(teamName(forces, team)), lookOf(forces, team).ink};
    };
    if (two)
        chart.balance = {ahead(story.teams[0]), ahead(story.teams[1])};
    return chart;
}

Chart strengthOverTime(const Account& account, const Story& story, const TimeAxis& timeline) {
    const Forces& forces = *account.view.forces;
    Chart chart = timeline.chart(Words::tr("Strength left"));
    BySide<std::map<int, double>> changes;
    for (const TurnLog& turn : account.turns)
        for (const Remark& remark : turn.remarks)
            if (const int taken = strengthTaken(forces, remark); taken != 0)
                changes[teamOf(forces, sideOf(forces, std::get<LossRecorded>(remark.event).unit))]
                       [timeline.at({turn.number, remark.afterPlays})] -= taken;
    for (const SideId team : story.teams) {
        const int whole = std::max(1, teamStrength(forces, team).whole);
        for (auto& [x, change] : changes[team])
            change /= whole;
        std::map<int, double> points = timeline.summed(1, changes[team]);
        for (auto& [x, share] : points)
            share = std::clamp(share, 0.0, 1.0);
        chart.series.push_back({teamName(forces, team), std::move(points), lookOf(forces, team).ink});
    }
    return chart;
}

bool isForPhones(const QRectF& box) {
    return box.width() < 1.5 * Document::phoneWidth;
}

} // namespace

std::vector<QColor> sideColours(const Forces& forces) {
    std::vector<QColor> colours;
    for (const SideId side : forces.sideIds())
        colours.push_back(lookOf(forces, side).banner);
    return colours;
}

Document::Picture commandersPicture(const Account& account) {
    std::vector<Leader> leaders;
    QStringList lines;
    for (const SideId side : account.view.forces->sideIds()) {
        const Leader& leader = leaders.emplace_back(leaderOf(account, side));
        lines << (leader.general ? labelled(leader.side, dotted({generalLine(leader.general), leader.after}))
                                 : leader.side);
    }
    const auto draw = [leaders](QPainter& painter, const QRectF& box) {
        const int across = isForPhones(box) ? 1 : 2;
        for (int place = 0; place < count(leaders); ++place) {
            const int row = place / across;
            drawLeader(painter,
                       {box.x() + (place % across * box.width() / across), box.y() + (row * commanderHeight),
                        box.width() / across, commanderHeight},
                       leaders[place]);
        }
    };
    return {{Document::width, commanderHeight * (count(leaders) > 2 ? 2 : 1)},
            draw,
            lines.join(u'\n'),
            Document::Picture::Use::Ornament,
            QSizeF(Document::phoneWidth, commanderHeight * count(leaders))};
}

std::vector<Chart> battleCharts(const Account& account, const Story& story,
                                const std::vector<Narrative::Mark>& marks) {
    const TimeAxis timeline(account.turns);
    const bool runs =
        std::ranges::any_of(story.incidents, [](const Incident& incident) { return is<Run>(incident.what); });
    std::vector<Chart> charts;
    if (timeline.end() < 2)
        return charts;
    if (story.activationsVary || (runs && !story.whole.hasLosses()))
        charts.push_back(ebbAndFlow(account, story, timeline));
    if (story.whole.hasLosses())
        charts.push_back(strengthOverTime(account, story, timeline));
    for (int number = 1; !charts.empty() && number <= count(marks); ++number) {
        const Narrative::Mark& mark = marks[number - 1];
        (mark.about == Narrative::Mark::About::Strength ? charts.back() : charts.front())
            .markers.push_back({timeline.at(mark.spot), num(number)});
    }
    return charts;
}

void drawCharts(QPainter& painter, const QRectF& box, const std::vector<Chart>& charts) {
    constexpr qreal between = 14;
    const bool stacked = isForPhones(box);
    const qreal each = ((stacked ? box.height() : box.width()) + between) / count(charts);
    QRectF own(box.topLeft(),
               stacked ? QSizeF(box.width(), each - between) : QSizeF(each - between, box.height()));
    for (const Chart& chart : charts) {
        drawChart(painter, own, chart, Ground::Paper);
        own.translate(stacked ? QPointF(0, each) : QPointF(each, 0));
    }
}

Document::Picture chartsPicture(const std::vector<Chart>& charts) {
    constexpr qreal height = 240;
    QStringList titles;
    for (const Chart& chart : charts)
        titles << chart.title;
    return {{Document::width, height},
            [charts](QPainter& painter, const QRectF& box) { drawCharts(painter, box, charts); },
            dotted(titles),
            Document::Picture::Use::Figure,
            QSizeF(Document::phoneWidth, height * count(charts))};
}

std::vector<Document::Picture> cardStrips(const Shared<Forces>& forces, const TurnLog& turn) {
    constexpr int inARow = 25;
    constexpr int inAPhonesRow = 13;
    constexpr QSizeF pitch(26, 38);
    std::vector<Document::Picture> strips;
    for (int first = 0; first < count(turn.plays); first += inARow) {
        const std::vector<Play> plays(turn.plays.begin() + first,
                                      turn.plays.begin() + std::min(first + inARow, count(turn.plays)));
        QStringList names;
        for (const Play& play : plays)
            names << playName(*forces, play);
        const auto draw = [=](QPainter& painter, const QRectF& box) {
            const int across = isForPhones(box) ? inAPhonesRow : inARow;
            for (int place = 0; place < count(plays); ++place) {
                const int row = place / across;
                const QRectF card(box.x() + 1 + (place % across * pitch.width()),
                                  box.y() + 1 + (row * pitch.height()), 24, 34);
                drawSmallPlay(painter, card, *forces, plays[place]);
                outlineRounded(painter, card, 2.5, QPen(theme::softInk, 0.6));
            }
        };
        strips.push_back(
            {{Document::width, pitch.height()},
             draw,
             names.join(u", "),
             Document::Picture::Use::Ornament,
             QSizeF(Document::phoneWidth, pitch.height() * (count(plays) > inAPhonesRow ? 2 : 1))});
    }
    return strips;
}

std::optional<Document::Picture> photoPicture(const Note& note) {
    const QSizeF whole = pictureSize(note.picture);
    if (whole.isEmpty())
        return std::nullopt;
    // A small picture would only blur if it were made as large as the rest.
    return Document::Picture{
        .size = whole.scaled(QSizeF(Document::width, 440).boundedTo(whole * 1.5), Qt::KeepAspectRatio),
        .draw = [hash = note.picture](QPainter& painter,
                                      const QRectF& box) { drawPhoto(painter, box, 0, hash); },
        .description = note.text.empty() ? Words::tr("A photo") : qs(note.text),
        .photo = note.picture,
        .caption = {qs(note.text), keyOf(note)}};
}

} // namespace galloper
