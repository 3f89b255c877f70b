#pragma once

#include "app/exchange/samples.h"
#include "engine/content/edit.h"
#include "engine/schema/json.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QRandomGenerator>

namespace bw::testing {

// The failure's text, or blank for a success.
template <class T>
std::string faultOf(const schema::Result<T>& result)
{
    return result ? std::string() : schema::toText(result.error());
}

template <class T>
T must(schema::Result<T> result)
{
    if (!result)
        qFatal("%s", faultOf(result).c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

inline exchange::Source sample(const char* name)
{
    return must(exchange::loadSample(QString::fromLatin1(name)));
}

inline content::Edit setting(std::string_view path, schema::Value value)
{
    return content::Edit::set(schema::parsePath(path), std::move(value));
}

inline content::Edit inserting(std::string_view path, int index, std::string_view json)
{
    return content::Edit::insert(schema::parsePath(path), index, must(schema::parseJson(json)));
}

// A gesture that adds, removes, moves, renames or changes a few records. The document may refuse it.
std::vector<content::Edit> randomGesture(const content::Content& content, QRandomGenerator& random);

} // namespace bw::testing

#define VERIFY_FAILS(result, words)                                                                                    \
    do {                                                                                                               \
        const std::string fault = bw::testing::faultOf(result);                                                        \
        QVERIFY2(fault.find(words) != std::string::npos, fault.empty() ? "It succeeded." : fault.c_str());             \
    } while (false)
