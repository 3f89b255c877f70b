#pragma once

#include <QObject>
#include <QTest>

#include <memory>
#include <string>

namespace bw::testing {

using MakeSuite = std::unique_ptr<QObject> (*)();

bool addSuite(MakeSuite make) noexcept;

// `const bool costsRegistered = registerSuite<CostTest>();` puts a test class in its folder's program.
template <class Suite>
bool registerSuite() noexcept
{
    return addSuite([]() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

// Runs every registered class, or only the one that the first argument names. Other arguments go to Qt Test.
int runSuites(int argc, char** argv);

} // namespace bw::testing

#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(reason) QSKIP(reason)
#else
#define SKIP_ON_WINDOWS(reason) static_cast<void>(reason)
#endif

namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

} // namespace QTest
