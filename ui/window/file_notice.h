#pragma once

#include "core/files/keeping.h"
#include "ui/session/games.h"
#include "ui/widgets/notice.h"

namespace galloper {

/// Says what has befallen a file, and whether an open game has another copy. It stays until it is answered.
class FileNotice : public Notice {
    Q_OBJECT
public:
    FileNotice(Games& games, Library& library);

signals:
    void copyWanted(const galloper::Games::Copy& copy);

private:
    void hear(const QString& news);
    void forgetNews();
    void lookForCopy();
    void followPlay();
    void present();

    Games& games_;
    Library& library_;
    FileNews hearing_;
    std::optional<Games::Copy> copy_;
    QPushButton* stay_;
    QTimer looking_; ///< So that looking for copies never holds up the game that is opening.
};

} // namespace galloper
