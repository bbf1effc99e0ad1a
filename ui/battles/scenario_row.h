#pragma once

#include "core/scenario/scenario.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Library;
class ScenarioEditor;

/// Picks a new battle's scenario, and who has which part in it.
class ScenarioRow : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioRow(const Library& library);

    const std::vector<solo::Scenario>& offered() const { return scenarios_; }
    const solo::Scenario* chosen() const;
    SideId nearSide() const;
    /// With no id, none.
    void choose(const std::string& id, SideId nearSide = SideId::Red);
    /// The larger army is first offered the larger part.
    void follow(const QString& red, bool redIsSmaller);
    void import(const QString& path);
    /// Returns its editor.
    ScenarioEditor* makeNew(const Battlefield& table);

signals:
    void picked();
    void surpriseWanted();
    void newWanted();
    void failed(const QString& why);

private:
    void fillMenu(QMenu& menu);
    ScenarioEditor* edit(const solo::Scenario& before);
    void showParts();
    void attempt(const std::function<void()>& work);

    const Library& library_;
    std::vector<solo::Scenario> scenarios_;
    QComboBox* names_;
    QComboBox* parts_;
    QString red_;
    bool redIsSmaller_ = false;
};

} // namespace galloper
