// Event numbers keep all 64 bits, and their sign.

include "Wren.td"
include "PerformanceCounters.td"

def Wide : ValidationEvent<0x100000000>;
def Small : ValidationEvent<1>;
def Negative : ValidationEvent<-1>;
def Core : ProcPfmCounters {
  let ValidationCounters = !foreach(kind, [Wide, Small, Negative], PfmValidationCounter<kind, "C">);
}
