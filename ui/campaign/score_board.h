#pragma once

#include <QWidget>

namespace galloper {

class CampaignSession;

/// Whose go it is, and each side's towns, points and stands.
class ScoreBoard : public QWidget {
    Q_OBJECT
public:
    explicit ScoreBoard(CampaignSession& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CampaignSession& session_;
};

} // namespace galloper
