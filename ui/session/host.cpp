#include "ui/session/host.h"

#include "ui/art/album.h"

namespace galloper {

void Host::adopt(Record record, std::unique_ptr<Journal> journal) {
    record_ = std::move(record);
    record_->setPacing(Pacing::AtTable);
    rememberStored(record_->pictures());
    record_->keep(storedFor(picturesIn(game().battle())));
    hold(std::move(journal));
    emit opened();
    emit touched();
}

Host::Submitted Host::submit(const Who& who, const Requests& requests) {
    std::vector<Entry> written;
    Submitted outcome{true};
    for (auto request = requests.begin(); request != requests.end() && outcome.isDone; ++request)
        outcome = write(galloper::submit(game(), who, *request), written);
    publish(written);
    return outcome;
}

Host::Submitted Host::submitTogether(const Who& who, const Requests& requests) {
    std::vector<Entry> written;
    const Submitted outcome = write(galloper::submitTogether(game(), who, requests), written);
    publish(written);
    return outcome;
}

Host::Submitted Host::write(Decision decision, std::vector<Entry>& written) {
    if (const auto* refusal = std::get_if<Refusal>(&decision))
        return {false, *refusal};
    for (Entry& entry : std::get<std::vector<Entry>>(decision)) {
        if (!write(entry))
            return {};
        written.push_back(std::move(entry));
    }
    return {true};
}

bool Host::write(const Entry& entry) {
    const Shared<Forces> before = game().battle().forces;
    const auto* step = std::get_if<Step>(&entry);
    const bool laysBattlefield = step && std::ranges::any_of(step->events, is<BattlefieldSet, Event>);
    const auto* note = std::get_if<Note>(&entry);
    const StoredPictures photo = note ? storedFor({note->picture}) : StoredPictures();
    try {
        record_->checkRoomFor(entry, photo);
    } catch (const FileError& error) {
        emit failed(error.message());
        return false;
    }
    record_->keep(photo);
    if (!record_->enter(entry))
        return false;
    if (laysBattlefield || !before.sameAs(game().battle().forces))
        record_->keep(storedFor(picturesIn(game().battle())));
    return true;
}

void Host::publish(const std::vector<Entry>& written) {
    if (written.empty())
        return;
    // On disk before it is on screen.
    save();
    emit entered(written);
    emit touched();
}

} // namespace galloper
