#include "ui/window/file_notice.h"

#include "ui/session/library.h"

#include <QDir>
#include <QFileInfo>

namespace galloper {

namespace {

// News is kept until the player has seen it, since it may come as the window closes.
constexpr const char* unseenNews = "battles/news";

QString reachText(const Reach& reach) {
    return FileNotice::tr("turn %1, %n step(s)", "", reach.steps).arg(reach.turn);
}

QString copyText(const Games::Copy& copy) {
    const QFileInfo file(copy.path);
    const QString name = file.dir() == QFileInfo(copy.of->path()).dir() ? file.fileName()
                                                                        : QDir::toNativeSeparators(copy.path);
    const auto said = [&](const QString& text) {
        return text.arg(name, reachText(copy.theirs), reachText(copy.ours));
    };
    if (copy.stands == OtherCopy::Same)
        return FileNotice::tr("%1 is an exact copy of this game.").arg(name);
    if (copy.stands == OtherCopy::Ahead)
        return said(FileNotice::tr("%1 is a copy of this game that has gone further (%2, against %3 here)."));
    if (copy.stands == OtherCopy::Behind)
        return said(
            FileNotice::tr("%1 is an earlier copy of this game (%2). This one has gone further (%3)."));
    if (copy.theirs.steps > copy.ours.steps)
        return said(
            FileNotice::tr("%1 is a copy of this game that went another way, and has gone further (%2, "
                           "against %3 here)."));
    if (copy.theirs.steps < copy.ours.steps)
        return said(FileNotice::tr("%1 is a copy of this game that went another way (%2). This one has gone "
                                   "further (%3)."));
    return FileNotice::tr("%1 is a copy of this game that went another way, and just as far (%2).")
        .arg(name, reachText(copy.theirs));
}

} // namespace

FileNotice::FileNotice(Games& games, Library& library)
    : Notice(Role::Alert, Stay::Lasting), games_(games), library_(library),
      hearing_([this](const QString& news) { hear(news); }), stay_(newButton({}, Role::Link, [this] {
          if (copy_)
              games_.passOver(*copy_);
          forgetNews();
      })) {
    layout()->addWidget(stay_);
    looking_.setSingleShot(true);
    looking_.setInterval(100);
    connect(&looking_, &QTimer::timeout, this, &FileNotice::lookForCopy);
    const auto lookAfresh = [this] {
        copy_.reset();
        present();
        looking_.start();
    };
    connect(&games, &Games::changedHands, this, lookAfresh);
    for (const OpenGame* game : std::initializer_list<OpenGame*>{&games.battle(), &games.war()}) {
        connect(game, &OpenGame::moved, this, lookAfresh);
        connect(game, &OpenGame::touched, this, &FileNotice::followPlay);
        connect(game, &OpenGame::folderChanged, &looking_, qOverload<>(&QTimer::start));
        // The copy that it had stepped aside from has come whole, and there is one file again.
        connect(game, &OpenGame::rejoined, this, &FileNotice::forgetNews);
    }
}

void FileNotice::hear(const QString& news) {
    library_.settings().setValue(unseenNews, news);
    present();
}

void FileNotice::forgetNews() {
    library_.settings().remove(unseenNews);
    lookForCopy();
}

void FileNotice::lookForCopy() {
    copy_ = games_.newCopy();
    present();
}

// The player need not answer before he plays on.
void FileNotice::followPlay() {
    if (!copy_ || !copy_->of->isHeld())
        return;
    const Reach ours =
        copy_->of == &games_.war() ? reachOf(games_.war().saved()) : reachOf(games_.battle().record());
    if (std::exchange(copy_->ours, ours) == ours)
        return;
    const bool hadMore = copy_->stands == OtherCopy::Ahead || copy_->stands == OtherCopy::Parted;
    copy_->stands = hadMore ? OtherCopy::Parted : OtherCopy::Behind;
    reword(library_.settings().value(unseenNews).toString() + u' ' + copyText(*copy_));
}

void FileNotice::present() {
    const QString news = library_.settings().value(unseenNews).toString();
    stay_->setText(copy_ ? tr("Keep to this one") : tr("Understood"));
    if (!copy_ || !copy_->of->isHeld()) {
        say(news);
        return;
    }
    say(news + u' ' + copyText(*copy_), tr("Open that one"), [this, copy = *copy_] {
        library_.settings().remove(unseenNews);
        emit copyWanted(copy);
    });
}

} // namespace galloper
