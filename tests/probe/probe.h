#pragma once

#include <QGenericPlugin>

namespace galloper {

/// A plugin that lets another process watch the real program, unchanged, with `-plugin probe`. It prints
/// "ready" after the first frame. With `-plugin probe:play` it then presses keys, and prints their count at
/// each paint.
class Probe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")
public:
    QObject* create(const QString& key, const QString& specification) override;
};

} // namespace galloper
