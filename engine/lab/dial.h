#pragma once

#include "engine/content/edit.h"

namespace bw::lab {

// A number in the content that can be turned up and down: a number field, or a formula that is only a number.
class Dial {
public:
    // The record's key may be "#4".
    static schema::Result<Dial> at(const content::Content& content, schema::Path path);

    const schema::Path& path() const { return m_path; }
    double value() const { return m_value; }
    // The field's own limits.
    double least() const { return m_least; }
    double most() const { return m_most; }
    bool isWhole() const { return m_whole; }

    // One gesture. In a variant, it also makes the field an override.
    std::vector<content::Edit> editsFor(double value) const;
    schema::Result<content::Content> turnedTo(double value) const;

private:
    content::Content m_content;
    schema::Path m_path;
    double m_value = 0;
    double m_least = 0;
    double m_most = 0;
    bool m_whole = false;
    bool m_isFormula = false;
};

} // namespace bw::lab
