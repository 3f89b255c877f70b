namespace Battlewright.Tests;

internal static class HeaderTests
{
    private static string Source => File.ReadAllText(Samples.HeaderPath);

    public static void TheBindingMatchesTheHeader() => Expect.Equal(Drift.From(Source), "");

    public static void EachKindOfChangeToTheHeaderIsNoticed()
    {
        const string Free = "BW_API void bw_free(void* memory);";
        (string Old, string New, string Named)[] changes =
        [
            (Free, $"{Free} BW_API void bw_later(void);", "bw_later"),
            (Free, "", "bw_free"),
            (Free, "BW_API int32_t bw_free(void* memory);", "bw_free"),
            (Free, $"{Free} typedef int32_t bw_later;", "bw_later"),
            (Free, $"{Free} typedef struct bw_later {{ double x; }} bw_later;", "bw_later"),
            (Free, $"{Free} typedef enum bw_later {{ BW_LATER_ONE }} bw_later;", "bw_later"),
            (Free, $"{Free}\n#define BW_LATER 3", "BW_LATER"),
            ("bw_stage* stage, double frames", "bw_stage* stage, int32_t frames", "bw_stage_tick"),
            ("bw_route_free(bw_route* route)", "bw_route_free(bw_party* route)", "bw_route_free"),
            ("BW_KEY_RUN = 6", "BW_KEY_RUN = 16", "BW_KEY_RUN"),
            ("BW_KEY_RUN = 6,", "BW_KEY_RUN = 6, BW_KEY_LATER = 99,", "BW_KEY_LATER"),
            ("BW_FLAG_WEAK 2u", "BW_FLAG_WEAK 3u", "BW_FLAG_WEAK"),
            ("(number), 0 }", "0, (number) }", "BW_ANSWER"),
            ("{ sizeof(bw_setup), 0,", "{ sizeof(bw_setup), 1,", "BW_SETUP_INIT"),
            ("} bw_item;", "int32_t later; } bw_item;", "bw_item"),
            ("double pivot_x;\n    double pivot_y;", "double pivot_y; double pivot_x;", "pivot_x"),
            ("double gauge;", "int64_t gauge;", "gauge"),
            ("double size, int32_t bold", "int32_t size, int32_t bold", "text_width"),
        ];
        foreach ((string old, string changed, string named) in changes)
            Expect.True(Drift.From(Source.Replace(old, changed)).Contains(named), $"“{changed}” is noticed");
    }
}
