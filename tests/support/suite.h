#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace galloper {

std::map<std::string, std::function<std::unique_ptr<QObject>()>>& suites();

/// Registers a test class under its file's name, less "_test.cpp".
template <class Tests>
struct Suite {
    explicit Suite(const char* name) noexcept {
        suites()[name] = [] { return std::make_unique<Tests>(); };
    }
};

inline QString dataFile(const QString& name) {
    return TEST_DATA "/" + name;
}

/// For a test that needs what only Linux has here. Under Wine it is skipped, and says why.
#ifdef Q_OS_WIN
#define QNEEDS_LINUX(what) QSKIP("It needs " what)
#else
#define QNEEDS_LINUX(what) static_cast<void>(0)
#endif

template <class Part>
std::pair<bool, QString> holding(const QString& text, const Part& part) {
    return {text.contains(part), text};
}

/// Passes if the text holds the part, and shows the text if it does not.
#define QHOLDS(text, part)                                                                                   \
    do {                                                                                                     \
        const auto [holds, whole] = holding(text, part);                                                     \
        QVERIFY2(holds, qPrintable(whole));                                                                  \
    } while (false)

} // namespace galloper
