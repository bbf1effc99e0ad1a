#pragma once

#include "core/files/rules_file.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace galloper {

/// Paints what is waiting, and lets no animation run on.
void paint();
void settle(QWidget& window);

Record battleOf(int units, int steps, const RuleSet& rules = *findBuiltIn("numbers"));
/// A short battle with forty photos, each the size of a real one.
Record battleWithPhotos();

/// The real window over a battle. Its file is in memory where that can be, so that the disk's time hides
/// nothing.
struct Table {
    explicit Table(const Record& record);
    void step();

    QTemporaryDir folder;
    std::optional<MainWindow> window;
    bool isHandShown = false;
};

} // namespace galloper
