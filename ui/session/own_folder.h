#pragma once

#include "core/files/keeping.h"
#include "ui/words/names.h"

#include <QDir>
#include <QFileInfo>
#include <QSysInfo>

namespace galloper {

/// The id of a player's own scenario or order tables is this, and then its file's name.
inline constexpr const char* ownIdStart = "own:";

/// The name for an edit whose file has been changed by something else. It tells the player so.
inline std::string nameBeside(const std::string& name, const QString& file) {
    const QString own = Words::tr("%1 (on %2)").arg(qs(name), QSysInfo::machineHostName());
    FileNews::tell(
        Words::tr("%1 has also been changed outside this window, so Galloper has left it alone. Your "
                  "version is kept as \"%2\".")
            .arg(QFileInfo(file).fileName(), own));
    return own.toStdString();
}

/// A folder of scenarios or of order tables, which go by the names of their files.
template <class Item>
struct OwnFolder {
    QString path;
    const char* suffix;
    std::string Item::* name;
    QByteArray (*text)(const Item&);

    QByteArray textOf(Item item) const {
        item.id.clear();
        return text(item);
    }

    Item add(Item item) const {
        const QString file = addFile(path, qs(item.*name), suffix, textOf(item));
        item.id = ownIdStart + QFileInfo(file).fileName().toStdString();
        return item;
    }

    Item keep(Item item, const Item& before) const {
        if (!before.id.starts_with(ownIdStart))
            return add(std::move(item));
        const QString file = QDir(path).filePath(QFileInfo(qs(before.id).remove(ownIdStart)).fileName());
        if (item == before || replaceOwn(file, textOf(before), textOf(item)))
            return item;
        item.*name = nameBeside(item.*name, file);
        return add(std::move(item));
    }

    Item import(Item item, const std::vector<Item>& known) const {
        for (const Item& other : known) {
            item.id = other.id;
            if (item == other)
                return item;
        }
        return add(std::move(item));
    }
};

} // namespace galloper
