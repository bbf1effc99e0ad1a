#include "ui/table/sides/own_hand.h"

#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/stage/fan.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/hold_button.h"
#include "ui/words/names.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace galloper {

namespace {

class ShownHand : public QWidget {
public:
    ShownHand(QWidget* parent, const View& view, Player player) : QWidget(parent) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setRole(this, Role::Popup);
        std::vector<std::optional<CardFace>> faces;
        for (const std::optional<Card>& card : handOf(view, player))
            faces.emplace_back(faceOf(*view.rules, *view.forces, *card));
        auto* fan = new Fan;
        fan->present(faces, {}, std::nullopt);
        fan->setAttribute(Qt::WA_TransparentForMouseEvents);
        QVBoxLayout* column = columnIn(this, 14, 4);
        column->addWidget(newHeading(actorName(*view.forces, player.side, player.command)));
        column->addWidget(fan, 1);
        column->addWidget(newLabel(OwnHands::tr("Let go to hide the hand."), Role::Quiet));
        setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {660, 380}, parent->rect()));
    }
};

} // namespace

OwnHands::OwnHands(Viewer& viewer, SideId side) : viewer_(viewer), side_(side) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    connect(&viewer, &Viewer::changed, this, &OwnHands::refresh);
}

void OwnHands::refresh() {
    hideHand();
    const View& view = viewer_.view();
    std::vector<Player> players = handsAreSecret(*view.rules) ? view.players : std::vector<Player>();
    std::erase_if(players, [&](Player player) {
        return player.side != side_ || isOpponents(view, {player.side, player.command});
    });
    setVisible(!players.empty());
    auto* grid = static_cast<QGridLayout*>(layout());
    if (std::exchange(players_, players) != players) {
        clear(grid);
        for (int place = 0; const Player player : players) {
            auto* button = new HoldButton({});
            connect(button, &HoldButton::pressed, this, [this, player] { showHand(player); });
            connect(button, &HoldButton::released, this, &OwnHands::hideHand);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(button, place / 2, place % 2);
            ++place;
        }
    }
    for (int place = 0; const Player player : players) {
        auto* button = static_cast<QPushButton*>(grid->itemAt(place++)->widget());
        const QString own = player.command ? named((*view.forces)[*player.command].player) : QString();
        const QString name =
            player.command && own.isEmpty() ? leaderName(*view.forces, *player.command) : own;
        button->setText(
            plainItem(player.command ? tr("Hand: %1").arg(name) : tr("Hold to look at the hand")));
        setTip(button, tr("Hold it down to look."));
        button->setAccessibleName(tr("Hand: %1").arg(actorName(*view.forces, player.side, player.command)));
        button->setEnabled(!handOf(view, player).empty());
    }
}

void OwnHands::showHand(Player player) {
    // Another's must not be face up when this one goes down.
    if (!hasHandsToHimself(viewer_.view()))
        viewer_.showHands(Hands::FaceDown);
    shown_ = new ShownHand(window(), viewer_.viewFor({player.side, player.command}), player);
    shown_->show();
}

void OwnHands::hideHand() {
    delete shown_;
}

} // namespace galloper
