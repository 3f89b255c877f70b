#pragma once

#include "engine/content/content.h"

namespace bw::content {

// A value in a designer's words, on one line: a link's name, a choice's label, "all heroes", a struct's sentence.
std::string summary(const Content& content, const schema::Type& type, const schema::Field* field,
                    const schema::Value& value);

// The struct's sentence as this value reads: a drop of equipment names that in place of an item.
std::string_view sentenceFor(const schema::Type& type, const schema::Value& value);

// A path in a designer's words: "Flare › Steps › 1 › Amount".
std::string breadcrumb(const Content& content, const schema::Path& path);

// Lets a form give these two their own controls.
bool isSelector(const schema::Type& type);
bool isCondition(const schema::Type& type);

} // namespace bw::content
