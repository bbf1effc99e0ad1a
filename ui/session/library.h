#pragma once

#include "core/activation/rule_set.h"
#include "core/files/army_file.h"
#include "core/files/solo_files.h"
#include "ui/art/theme.h"

#include <QDateTime>
#include <QSettings>

namespace galloper {

/// The player's data folder: battles, rule sets and settings.
class Library {
public:
    static QString usualFolder();
    explicit Library(const QString& folder);

    /// The battles in the folder, and those that were opened from elsewhere.
    QStringList battles() const;
    QString pathForNewBattle(const QString& title) const;
    bool isInFolder(const QString& battle) const;
    /// The newest first.
    QStringList recentBattles() const;
    void rememberBattle(const QString& path);

    struct OwnRules {
        QString path;
        std::optional<RuleSet> rules;
        QString error; ///< Why the file gave no rules.
    };
    std::vector<OwnRules> ownRules() const;
    /// The built-in rule sets, then the player's own.
    std::vector<RuleSet> allRules() const;
    /// Saves the rules as a new file, under a name that no other set has, and returns them as saved.
    RuleSet keep(RuleSet rules) const;

    /// Where the workshop keeps what it is working on.
    QString draftPath() const;
    /// Where what the Battles page says of each file is kept. It can be deleted at any time.
    QString indexPath() const { return folder_ + "/battles.index"; }

    // These throw FileError. A file that cannot be read is never written over.
    const std::vector<General>& generals();
    /// Adds the general, or replaces the one with his key.
    void keep(const General& general);
    void forget(const General& general);
    void keep(const SavedArmy& saved) const;
    QStringList armies() const;
    QStringList maps() const;
    /// The built-in ones, then the player's own. A file that cannot be read is left out, and `troubles` says
    /// why.
    std::vector<solo::OrderTables> allOrderTables(QStringList* troubles = nullptr) const;
    std::vector<solo::Scenario> allScenarios(QStringList* troubles = nullptr) const;
    /// Each takes the place of the player's own with its id, or else is given a new one, and is returned as
    /// saved.
    solo::OrderTables keep(solo::OrderTables tables) const;
    solo::Scenario keep(solo::Scenario scenario) const;
    QString pathForNewMap(const QString& name) const;

    QSettings& settings() { return settings_; }
    theme::Look look() const;
    /// Empty for the system's.
    QString language() const { return settings_.value("view/language").toString(); }

private:
    QString folderFor(const char* kind) const;

    QString generalsPath() const { return folder_ + "/generals.json"; }
    void saveGenerals();

    QString folder_;
    std::vector<General> generals_;
    std::optional<QDateTime> generalsRead_;
    QSettings settings_;
};

} // namespace galloper
