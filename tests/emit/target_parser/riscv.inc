#ifdef GET_SUPPORTED_EXTENSIONS
#undef GET_SUPPORTED_EXTENSIONS

static const RISCVSupportedExtension SupportedExtensions[] = {
    {"a", {2, 0}},
    {"i", {2, 1}},
    {"m", {2, 0}},
    {"sail", {1, -1}},
    {"xkite", {3, 0}},
    {"zba", {1, 0}},
};

static const RISCVSupportedExtension SupportedExperimentalExtensions[] = {
    {"zinc", {0, 7}},
};

#endif // GET_SUPPORTED_EXTENSIONS

#ifdef GET_IMPLIED_EXTENSIONS
#undef GET_IMPLIED_EXTENSIONS


static constexpr ImpliedExtsEntry ImpliedExts[] = {
    { {"m"}, "i"},
    { {"zinc"}, "zba"},
};

#endif // GET_IMPLIED_EXTENSIONS

#ifdef GET_SUPPORTED_PROFILES
#undef GET_SUPPORTED_PROFILES

static constexpr RISCVProfile SupportedProfiles[] = {
    {"plain","rv64i2p1_m2p0_a2p0_zinc0p7_zba1p0_sail1p4294967295_xkite3p0"},
};

static constexpr RISCVProfile SupportedExperimentalProfiles[] = {
    {"next","rv64i2p1"},
};

#endif // GET_SUPPORTED_PROFILES

#ifndef PROC
#define PROC(ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN, MVENDORID, MARCHID, MIMPID)
#endif

PROC(Fixed, {"fixed"}, {"rv32e"}, 0, 0, 0x00000000, 0x0000000000000000, 0x0000000000000000)
PROC(Small, {"small"}, {"rv64i2p1_m2p0"}, 0, 1, 0x00000123, 0xffffffffffffffff, 0x0000000000000007)

#undef PROC

#ifndef TUNE_PROC
#define TUNE_PROC(ENUM, NAME)
#endif

TUNE_PROC(Tuned, "tuned")

#undef TUNE_PROC
#ifdef GET_RISCVExtensionBitmaskTable_IMPL
static const RISCVExtensionBitmask ExtensionBitmask[]={
    {"m", 0, 2ULL},
    {"i", 0, 8ULL},
    {"a", 1, 0ULL},
};
#endif
