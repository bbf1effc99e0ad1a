#include "core/forms/draw/play.h"

namespace galloper::forms::draw {

Dealing dealing(const Settings& form) {
    return {.cards = Dealing::Cards::Turned,
            .piles = form.piles,
            .length = form.turn,
            .alternates =
                form.alternate || form.piles != Piles::Shared || form.turn == TurnLength::OneGoEach};
}

Display display(const Settings& form) {
    return {.pile = true, .sidesAlternate = dealing(form).alternates};
}

bool hasOnlyStudiedSettings(const Settings& form) {
    return form == Settings{.piles = form.piles, .turn = form.turn, .alternate = form.alternate};
}

bool changeLength(Settings& form, TurnLength length) {
    form.turn = length;
    return true;
}

Ask question(const Settings&, const Battle& battle) {
    if (!battle.dealing.alternates)
        return AskCard{};
    return AskCard{pileAt(battle, battle.go), sideAt(battle, battle.go)};
}

bool isAbleToGo(const Settings&, const Battle& battle, int go) {
    return battle.piles[pileAt(battle, go)].left() > 0;
}

Refused answer(const Settings&, Referee& referee, const CardTurned& turned) {
    playCard(referee, turned);
    return std::nullopt;
}

} // namespace galloper::forms::draw
