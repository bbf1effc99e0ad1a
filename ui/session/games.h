#pragma once

#include "core/files/other_copy.h"
#include "ui/session/campaign_session.h"
#include "ui/session/host.h"
#include "ui/session/viewer.h"

#include <future>

namespace galloper {

class Library;

/// What the window has open: a battle, a campaign, or a campaign with one of its battles.
class Games : public QObject {
    Q_OBJECT
public:
    explicit Games(Library& library);

    Host& battle() { return battle_; }
    /// The laptop's own.
    Viewer& viewer() { return viewer_; }
    CampaignSession& war() { return war_; }
    /// The campaign if there is one, or else the battle.
    OpenGame& outermost();
    /// A game whose last change is not on disk, if there is one.
    OpenGame* unsaved();

    /// Starts reading a game that is about to be opened, while the window is being built.
    void readAhead(const QString& path);

    // These throw FileError, and leave what was open as it was. A new game is played even if it cannot be
    // saved.
    void open(const QString& path, Lock lock = Lock::Respect);
    void start(const Opening& opening);
    void start(const campaign::Opening& opening);
    void saveAs(OpenGame& game, const QString& path);
    // These take a game that is open, or any other that no window has.
    void rename(const QString& path, const QString& title);
    void duplicate(const QString& path, const QString& title);
    /// Afterwards there may be no game open.
    void moveToBin(const QString& path);

    /// Another file of a game that is open, such as a synced folder leaves when two computers have both
    /// played.
    struct Copy {
        OpenGame* of = nullptr;
        QString path;
        OtherCopy stands = OtherCopy::Same;
        Reach theirs;
        Reach ours;
    };
    /// One that the player has not been told of.
    std::optional<Copy> newCopy();
    /// It is not mentioned again unless it changes.
    void passOver(const Copy& copy);
    /// Plays on in the copy. Throws FileError.
    void changeTo(const Copy& copy);

    struct Sequel {
        QString path;
        QString title;
    };
    /// The saved battle that already follows the open one.
    std::optional<Sequel> sequel() const;

    /// Opens the campaign's fight as a battle, in a file of its own.
    void takeToTable(const RuleSet& rules, std::optional<int> figuresAUnit);

    bool fightIsOnTable() const;
    /// Gives the campaign the winner and losses of its battle, once that has been ended.
    void returnToMap();

signals:
    /// The pages that follow a battle must exist before they are given one.
    void battleComing();
    /// A game has been taken up or put down.
    void changedHands();

private:
    struct Opened {
        std::unique_ptr<Journal> journal;
        SavedGame game;
    };
    static Opened read(const QString& path, Lock lock);
    void adopt(SavedGame game, std::unique_ptr<Journal> journal);
    void adoptBattle(Record record, std::unique_ptr<Journal> journal);
    void dropIfUntouched();
    void followFight();
    void nameFightsFile();
    void openFight(const QString& file);
    std::optional<Copy> newCopyOf(OpenGame& game, const Reach& ours) const;
    QString fightsFile() const;

    Library& library_;
    Host battle_;
    Viewer viewer_{battle_};
    CampaignSession war_;
    std::map<QString, std::future<Opened>> ahead_;
};

} // namespace galloper
