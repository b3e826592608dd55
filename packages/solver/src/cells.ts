// Unchecked reads for inner loops, one for each kind of array so that each stays monomorphic and is inlined.

export const valueAt = (values: Float64Array, index: number): number => values[index] as number;

export const intAt = (ints: Int32Array, index: number): number => ints[index] as number;
