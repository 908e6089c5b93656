// The counts and clocks are from hicann/runtime, src/platform/platform_config. They are configured values, and
// no specification.

type Configuration = readonly [aiCores: number, megahertz: number, memoryBytesPerCycle: number];

const CHIPS: Readonly<Record<string, Configuration>> = {
  '910A': [32, 1000, 32],
  '910B': [30, 900, 32],
  '910ProA': [32, 1100, 32],
  '910ProB': [30, 1150, 32],
  '910PremiumA': [32, 1220, 32],
  '310P1': [10, 1060, 17],
  '310P3': [8, 1060, 17],
  '310P5': [8, 800, 17],
  '310P7': [8, 550, 17],
  '310B1': [1, 1224, 17],
  '310B2': [1, 1224, 17],
  '310B3': [1, 1224, 17],
  '310B4': [1, 500, 8],
  '910B1': [24, 1850, 32],
  '910B2': [24, 1800, 32],
  '910B2C': [24, 1800, 32],
  '910B3': [20, 1800, 32],
  '910B4': [20, 1500, 32],
  '910B4-1': [20, 1500, 32],
  '910_9362': [20, 1500, 32],
  '910_9363': [20, 1500, 32],
  '910_9372': [20, 1800, 32],
  '910_9381': [24, 1800, 32],
  '910_9382': [24, 1800, 32],
  '910_9391': [24, 1850, 32],
  '910_9392': [24, 1850, 32],
  '950DT_950x': [8, 1650, 19],
  '950DT_950y': [8, 1650, 14],
  '950DT_9571': [28, 1650, 80],
  '950DT_9572': [28, 1650, 80],
  '950DT_9573': [28, 1650, 70],
  '950DT_9574': [28, 1650, 70],
  '950DT_9575': [28, 1650, 61],
  '950DT_9576': [28, 1650, 61],
  '950DT_9577': [28, 1650, 54],
  '950DT_9578': [28, 1650, 54],
  '950DT_9581': [32, 1650, 80],
  '950DT_9581x': [32, 1650, 80],
  '950DT_9582': [32, 1650, 80],
  '950DT_9582x': [32, 1650, 80],
  '950DT_9583': [32, 1650, 70],
  '950DT_9584': [32, 1650, 70],
  '950DT_9585': [32, 1650, 61],
  '950DT_9586': [32, 1650, 61],
  '950DT_9587': [32, 1650, 54],
  '950DT_9588': [32, 1650, 54],
  '950DT_9591': [36, 1800, 80],
  '950DT_9592': [36, 1800, 80],
  '950DT_9595': [36, 1800, 61],
  '950DT_9596': [36, 1800, 61],
  '950DT_95A1': [36, 1800, 80],
  '950DT_95A2': [36, 1800, 80],
  '950PR_950z': [4, 1650, 4],
  '950PR_9579': [28, 1650, 31],
  '950PR_957b': [28, 1650, 27],
  '950PR_957bx': [28, 1650, 27],
  '950PR_957c': [28, 1650, 27],
  '950PR_957d': [28, 1650, 23],
  '950PR_9589': [32, 1650, 31],
  '950PR_958b': [32, 1650, 27],
  '950PR_9599': [36, 1800, 31],
};

export interface ChipPeaks {
  aiCores: number;
  megahertz: number;
  /** The figure is for a cube that takes `block` products into each of its 16 by 16 sums in a cycle. */
  teraflops(block: number): number;
  /** The figure is the one that CANN's compiler reckons with. */
  gigabytesPerSecond: number;
}

/** `chip` is the name that aclrtGetSocName gives. */
export function findChipPeaks(chip: string): ChipPeaks | undefined {
  const name = chip.replace(/^Ascend/, '');
  if (!Object.hasOwn(CHIPS, name)) return undefined;
  const [aiCores, megahertz, memoryBytesPerCycle] = CHIPS[name];
  return {
    aiCores,
    megahertz,
    teraflops: (block) => (aiCores * 2 * 16 * 16 * block * megahertz) / 1e6,
    gigabytesPerSecond: (aiCores * memoryBytesPerCycle * megahertz) / 1e3,
  };
}
