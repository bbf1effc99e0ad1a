#include "ui/workshop/trial.h"

#include "core/gate/gate.h"
#include "core/match.h"
#include "ui/art/play_art.h"
#include "ui/art/theme.h"
#include "ui/session/forecast.h"
#include "ui/session/viewer.h"
#include "ui/words/names.h"
#include "ui/words/rules/bench.h"

#include <QStyle>

namespace galloper {
namespace {

constexpr int enoughCards = 8;
constexpr int mostShown = 22;

class Dealt : public QWidget {
public:
    Dealt(Shared<Forces> forces, std::vector<Play> plays)
        : forces_(std::move(forces)), plays_(std::move(plays)) {
        setFixedHeight(placeOf(count(plays_) - 1).bottom() + 3);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        Brush painter(this);
        for (int play = 0; play < count(plays_); ++play)
            drawSmallPlay(painter, placeOf(play), *forces_, plays_[play]);
    }

private:
    static QRect placeOf(int play) {
        constexpr int columns = 11;
        return {2 + ((play % columns) * 27), (play / columns) * 39, 24, 35};
    }

    Shared<Forces> forces_;
    std::vector<Play> plays_;
};

} // namespace

QWidget* newFigures(RuleDraft& draft, const Viewer& viewer) {
    QLabel* figures = newParagraph({});
    figures->setFont(theme::legible(theme::sans(13, QFont::Medium)));
    figures->setMinimumHeight(50);
    auto* forecast = new Forecast(Depth::AllButBiggestRun, figures);
    QObject::connect(forecast, &Forecast::changed, figures, [&draft, &viewer, figures, forecast] {
        const std::optional<Odds>& odds = forecast->odds();
        const bool endless = odds && (odds->mayNotEnd || odds->method == Odds::Method::Endless);
        QStringList means;
        Forces names = plainForces(std::vector(odds ? odds->activations.size() : 0, 0), {});
        for (Side& side : names.sides)
            side.name = sideName(viewer.forces(), side.id).toStdString();
        for (const SideId side : firstSides(odds && !endless ? count(odds->activations) : 0))
            means << Words::tr("%1 %2", "side and its activations")
                         .arg(sideName(viewer.forces(), side),
                              decimal(odds->activations[indexOf(side)].mean()));
        setRole(figures, endless ? Role::Problem : Role::Ordinary);
        figures->style()->polish(figures);
        figures->setText(
            endless ? Trial::tr("Turns under these rules are so long that one is likely never to end. Make "
                                "the end of a turn easier to reach.")
            : odds  ? Trial::tr("Activations a turn: %1.").arg(means.join(u", ")) + u'\n' +
                         oddsGist(draft.rules(), names, *odds)
            : draft.problems().empty() ? "…"
                                       : "");
    });
    const auto ask = [&draft, &viewer, forecast] { forecast->ask(draft.rules(), viewer.forces()); };
    QObject::connect(&viewer, &Viewer::changed, figures, [&viewer, ask, asked = Shared<Forces>()]() mutable {
        if (!std::exchange(asked, viewer.view().forces).sameAs(viewer.view().forces))
            ask();
    });
    draft.watch(figures, [ask](const RuleSet&) { ask(); });
    return figures;
}

Trial::Trial(RuleDraft& draft, const Viewer& viewer)
    : draft_(draft), viewer_(viewer), result_(new QVBoxLayout) {
    QPushButton* button = newButton(tr("Trial deal"), Role::Ordinary, [this] {
        seed_ = freshSeed();
        deal();
    });
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addLayout(result_);
    column->addWidget(button);
    draft.watch(this, [this, button](const RuleSet&) {
        clear(result_);
        button->setEnabled(draft_.problems().empty());
        if (button->isEnabled())
            deal();
    });
}

void Trial::deal() {
    constexpr int mostSteps = 300;
    const RuleSet& rules = draft_.rules();
    const Shared<Forces> forces = problemsOf(rules, viewer_.forces()).empty()
                                      ? viewer_.view().forces
                                      : plainForces({10, 10}, defaultUnitName);
    Game game(openBattle({}, rules, forces, seed_));
    std::vector<Play> plays;
    // Whole turns, until there is something to look at.
    for (int step = 0, over = 0; step < mostSteps && count(plays) < enoughCards && over < enoughCards;
         ++step) {
        if (submitTo(game, theHost, PlayUnattended{}))
            break;
        if (const bool ended = !game.battle().turnOpen && game.battle().turn > over;
            ended || step + 1 == mostSteps) {
            plays.insert(plays.end(), game.log().turn.plays.begin(), game.log().turn.plays.end());
            over = game.battle().turn;
        }
    }
    QStringList totals;
    for (const SideId side : forces->sideIds())
        totals << tr("%n activation(s) for %1", "", game.log().totals[side].activations)
                      .arg(sideName(*forces, side));
    const QString turns =
        game.battle().turnOpen ? tr("the start of a long turn") : tr("%n turn(s)", "", game.battle().turn);
    const QString sentence =
        cardsActivate(rules)
            ? tr("%1 in %2: %3.").arg(tr("%n card(s)", "", count(plays)), turns, listed(totals))
            : tr("In %1: %2.").arg(turns, listed(totals));
    plays.resize(std::min(count(plays), mostShown));
    clear(result_);
    result_->addWidget(new Dealt(forces, plays));
    result_->addWidget(newParagraph(sentence, Role::Quiet));
}

} // namespace galloper
