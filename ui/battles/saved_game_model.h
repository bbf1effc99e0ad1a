#pragma once

#include "ui/battles/battle_index.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/list_model.h"

namespace galloper {

class Games;

/// Saved battles and campaigns. Linked battles stand together, and those not yet begun under one heading.
class SavedGameModel : public ListModel<SavedGameLine> {
    Q_OBJECT

public:
    enum class Order { LastPlayed, Name, Sides };
    SavedGameModel(const QString& indexPath, QObject* parent) : ListModel(parent), index_(indexPath) {}

    /// Lists them at once. Those that would take long to read stand under their file names until they have
    /// been.
    void present(const QStringList& paths, Games& games);
    void find(const QString& text);
    void sortBy(Order order);
    void foldOrUnfoldNotBegun();

protected:
    QVariant datum(const SavedGameLine& line, int role) const override;

private:
    struct Unread {
        int place = 0; ///< Among the games.
        BattleIndex::Edition edition;
        QString path;
    };
    /// The newest of the unread, up to so many bytes.
    std::vector<Unread> takeUnread(qint64 bytes);
    void take(const Unread& file, SavedGameLine line);
    void readOn();
    std::vector<SavedGameLine> arranged() const;

    BattleIndex index_;
    BackgroundTask reading_;
    std::vector<Unread> unread_; ///< The newest last.
    std::vector<SavedGameLine> games_;
    QString wanted_;
    Order order_ = Order::LastPlayed;
    bool showsNotBegun_ = false;
};

} // namespace galloper
