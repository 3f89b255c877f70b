#include "tests/runner/suite.h"

int main(int argc, char** argv)
{
    return bw::testing::runSuites(argc, argv);
}
