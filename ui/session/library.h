#pragma once

#include "core/activation/rule_set.h"
#include "core/campaign/map.h"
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
    /// Lists it among the battles, but not as the newest.
    void knowBattle(const QString& path);
    void addBattle(const QString& title, const QByteArray& text) const;
    /// Notes that the player knows of another copy of a game, as that copy now is.
    void passOverCopy(const QString& game, const QString& copy);
    bool isCopyPassedOver(const QString& game, const QString& copy) const;

    struct OwnRules {
        QString path;
        std::optional<RuleSet> rules;
        QString error; ///< Why the file gave no rules.
    };
    std::vector<OwnRules> ownRules() const;
    /// The built-in rule sets, then the player's own. `troubles` says why any file was left out.
    std::vector<RuleSet> allRules(QStringList* troubles = nullptr) const;
    /// Saves the rules as a new file, under a name that no other set has, and returns them as saved.
    RuleSet keep(RuleSet rules) const;

    /// The same for a set from elsewhere, unless the library has it already.
    RuleSet import(const RuleSet& rules) const;

    /// What the workshop was last working on.
    std::optional<RuleSet> readDraft();
    void keepDraft(const RuleSet& rules);
    /// Where what the Battles page says of each file is kept. It can be deleted at any time.
    QString indexPath() const { return folder_ + "/battles.index"; }
    /// Where the types that the player has corrected are kept, for core/lists/learnt_file.h.
    QString learntPath() const { return folder_ + "/learnt.json"; }

    // These throw FileError. A file that cannot be read is never written over.
    const std::vector<General>& generals();
    /// Adds the general, or replaces the one with his key.
    void keep(const General& general);
    void forget(const General& general);
    /// Adds those that it lacks, and returns how many.
    int import(const SavedGenerals& saved);
    void keep(const SavedArmy& saved) const;
    QStringList armies() const;
    QStringList maps() const;
    /// The built-in ones, then the player's own. A file that cannot be read is left out, and `troubles` says
    /// why.
    std::vector<solo::OrderTables> allOrderTables(QStringList* troubles = nullptr) const;
    std::vector<solo::Scenario> allScenarios(QStringList* troubles = nullptr) const;
    /// Each takes the place of the player's own from which it was edited, and is returned as saved. If there
    /// is none, or its file has changed since, it is kept as a new one.
    solo::OrderTables keep(solo::OrderTables tables, const solo::OrderTables& before) const;
    solo::Scenario keep(solo::Scenario scenario, const solo::Scenario& before) const;
    /// The same for a map that was read from a file. Returns its file.
    QString keep(const campaign::Map& map, const campaign::Map& before, const QString& file) const;
    /// These add one from elsewhere, unless the library has it already.
    solo::OrderTables import(solo::OrderTables tables) const;
    solo::Scenario import(solo::Scenario scenario) const;

    QSettings& settings() const { return settings_; }
    theme::Look look() const;
    /// Empty for the system's.
    QString language() const { return settings_.value("view/language").toString(); }

private:
    QString folderFor(const char* kind) const;

    QString generalsPath() const { return folder_ + "/generals.json"; }
    QString draftPath() const;
    void changeGenerals(const std::function<void(std::vector<General>&)>& change);

    QString folder_;
    std::vector<General> generals_;
    std::optional<QDateTime> generalsRead_;
    QByteArray generalsText_; ///< What Galloper would write for them.
    QByteArray draftText_;
    mutable QSettings settings_;
};

} // namespace galloper
