#include "engine/pack/manifest.h"

#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

namespace bw::pack {

schema::Value formatHeader(std::string_view format, int version)
{
    return schema::Value::Object{{"format", fmt::format("battlewright-{}", format)}, {"version", version}};
}

schema::Result<void> checkFormat(const schema::Value& header, std::string_view format, int newestVersion)
{
    const double version = header["version"].number();
    if (header["format"] != formatHeader(format, newestVersion)["format"])
        return schema::failure(fmt::format("is not a Battlewright {}.", format));
    if (version < 1)
        return schema::failure("has no version. Its “version” should be a number, without quotes.");
    if (version > newestVersion)
        return schema::failure(fmt::format(
            "was made by a newer Battlewright (format {}; this one reads up to {}). Update Battlewright to open it.",
            schema::numberText(version), newestVersion));
    return {};
}

std::string manifestFor(std::string_view contentJson)
{
    schema::Value manifest = formatHeader("pack", packVersion);
    manifest.set("content_hash", schema::sha256(contentJson));
    return schema::toJson(manifest, schema::JsonLayout::Indented);
}

schema::Result<std::string> readManifest(std::string_view manifestJson)
{
    const schema::Value manifest = schema::parseJson(manifestJson).value_or(schema::Value());
    return checkFormat(manifest, "pack", packVersion).map([&] { return manifest["content_hash"].text(); });
}

schema::Result<content::Content> readContent(std::string_view contentJson, std::string_view hash)
{
    if (schema::sha256(contentJson) != hash)
        return schema::failure("is damaged: its content does not match its manifest. Export it again.");
    auto content = schema::parseJson(contentJson).and_then(content::contentFrom);
    if (!content)
        return schema::failure(fmt::format("is damaged. Export it again. ({})", schema::toText(content.error())));
    return content;
}

} // namespace bw::pack
